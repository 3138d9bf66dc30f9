#include "model/shell/game_reports.h"

#include "exchange/site.h"
#include "model/share/link_site.h"

namespace nonet {

void reportGameToPage(AppModel &app, QQuickWindow &window)
{
    using Event = Platform::GameEvent;
    GameModel *game = app.game();
    const auto report = [&app, game](Event event) {
        const QString site = linkSite(*app.platform(), *app.preferences());
        app.platform()->reportGame(event, linkOn(site, game->game().position()),
                                   static_cast<int>(game->clock()->elapsedMs() / 1000));
    };
    const auto reportOnceDrawn = [&window, report] {
        QObject::connect(
            &window, &QQuickWindow::frameSwapped, &window, [report] { report(Event::Ready); },
            Qt::SingleShotConnection);
        window.update();
    };
    QObject::connect(app.library(), &GameLibrary::opened, &window, reportOnceDrawn);
    QObject::connect(game, &GameModel::moved, &window, [report] { report(Event::Move); });
    QObject::connect(game, &GameModel::finished, &window, [report] { report(Event::Won); });
    if (game->loaded() || !app.place().isEmpty())
        reportOnceDrawn();
}

} // namespace nonet
