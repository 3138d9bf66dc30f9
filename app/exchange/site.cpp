#include "exchange/site.h"

#include <QRegularExpression>
#include <QUrl>

namespace nonet {

std::optional<QString> siteAddress(const QString &typed)
{
    static const QRegularExpression parameters("[?#]");
    static const QRegularExpression thisMachine(R"(^(localhost|127\.0\.0\.1)(:|/|$))");
    static const QRegularExpression page(R"((/|\.html?|\.php)$)", QRegularExpression::CaseInsensitiveOption);

    QString text = typed.section(parameters, 0, 0).trimmed();
    if (text.contains(thisMachine))
        text.prepend("http://");
    else if (!text.contains("://") && text.section('/', 0, 0).contains('.'))
        text.prepend("https://");

    const QUrl url(text);
    // A password would be in every link, and Yasminoku's page reads nothing after #.
    if (!url.isValid() || (url.scheme() != u"http" && url.scheme() != u"https") || url.host().isEmpty()
        || !url.userInfo().isEmpty() || url.host() == u"yasminoku.tuxfamily.org")
        return std::nullopt;
    QString site = url.toString(QUrl::FullyEncoded);
    if (!url.path().contains(page))
        site += '/';
    return site.size() <= maxSiteLength ? std::optional(site) : std::nullopt;
}

QString builtInSite()
{
    return siteAddress(QStringLiteral(NONET_SITE)).value_or(QString());
}

QString linkOn(const QString &site, const std::optional<Position> &position, const Options &options,
               LinkForm form, LinkNotes notes)
{
    return QString::fromStdString(site.isEmpty()
                                      ? encodeLinkWith(position, options, form, LinkTarget::App, notes)
                                      : encodeSiteLink(site.toStdString(), position, options, form, notes));
}

} // namespace nonet
