#include "platform/browser/accessible_mirror.h"

#include "platform/browser/page.h"

#include <QAccessible>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQuickItem>
#include <QTextOption>
#include <private/qguiapplication_p.h>
#include <private/qquickitem_p.h>
#include <private/qquickwindow_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace nonet {
namespace {

QString ariaRole(QAccessible::Role role)
{
    switch (role) {
    case QAccessible::Button: return "button";
    case QAccessible::CheckBox: return "checkbox";
    case QAccessible::RadioButton: return "radio";
    case QAccessible::PageTab: return "tab";
    case QAccessible::PageTabList: return "tablist";
    case QAccessible::Slider: return "slider";
    case QAccessible::EditableText: return "textbox";
    case QAccessible::Heading: return "heading";
    case QAccessible::StaticText: return "paragraph";
    case QAccessible::ProgressBar: return "progressbar";
    case QAccessible::Dialog: return "dialog";
    case QAccessible::Graphic:
    case QAccessible::Chart: return "img";
    default: return "group";
    }
}

/// How much of the item has scrolled out of sight, above and below.
QJsonArray clippedEdges(const QQuickItem &item, const QRect &place)
{
    qreal above = 0;
    qreal below = 0;
    for (const QQuickItem *parent = item.parentItem(); parent != nullptr; parent = parent->parentItem()) {
        if (!parent->clip())
            continue;
        const QRectF view = parent->mapRectToScene(parent->clipRect());
        above = std::max(above, view.top() - place.y());
        below = std::max(below, place.y() + place.height() - view.bottom());
    }
    return {above, below};
}

class Description
{
public:
    explicit Description(const QQuickItem &root)
        : m_items(childrenOf(root))
    {}

    /// An open sheet is all that can be used.
    QJsonArray items() const { return m_sheet.isEmpty() ? m_items : QJsonArray{m_sheet}; }

private:
    QJsonArray childrenOf(const QQuickItem &parent)
    {
        QJsonArray children;
        addChildren(parent, children);
        return children;
    }

    /// By items, since QAccessibleInterface::child() lists all the children anew for each one.
    void addChildren(const QQuickItem &parent, QJsonArray &children)
    {
        for (QQuickItem *item : parent.childItems()) {
            if (!item->isVisible())
                continue;
            QAccessibleInterface *child = QQuickItemPrivate::get(item)->isAccessible
                                              ? QAccessible::queryAccessibleInterface(item)
                                              : nullptr;
            if (child == nullptr)
                addChildren(*item, children);
            else if (child->role() != QAccessible::ScrollBar && child->role() != QAccessible::ToolTip)
                children += describe(*child, *item);
        }
    }

    QJsonObject describe(QAccessibleInterface &accessible, const QQuickItem &item)
    {
        const QString role = ariaRole(accessible.role());
        const QRect place = item.mapRectToScene({{}, item.size()}).toRect();
        const QAccessible::State state = accessible.state();
        QJsonObject json{{"id", static_cast<qint64>(QAccessible::uniqueId(&accessible))},
                         {"role", role},
                         {"name", accessible.text(QAccessible::Name)},
                         {"description", accessible.text(QAccessible::Description)},
                         {"place", QJsonArray{place.x(), place.y(), place.width(), place.height()}},
                         {"disabled", !item.isEnabled()},
                         {"focused", item.window()->activeFocusItem() == &item}};
        if (state.checkable || state.checked || role == u"radio" || role == u"checkbox")
            json["checked"] = state.checked != 0;
        if (role == u"textbox") {
            json["value"] = item.property("text").toString();
            json["wraps"] = item.property("wrapMode").toInt() != QTextOption::NoWrap;
            json["clipped"] = clippedEdges(item, place);
        }
        if (const QAccessibleValueInterface *range = accessible.valueInterface();
            range != nullptr && role == u"slider")
            json["range"] = QJsonArray::fromVariantList(
                {range->minimumValue(), range->currentValue(), range->maximumValue()});
        if (role == u"group" || role == u"tablist" || role == u"dialog")
            json["children"] = childrenOf(item);
        if (role == u"dialog")
            m_sheet = json;
        return json;
    }

    QJsonObject m_sheet;
    QJsonArray m_items;
};

} // namespace

void AccessibleMirror::prepare()
{
    // Controls take their roles and names only while this is on, and a page cannot tell if anyone listens.
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
}

AccessibleMirror::AccessibleMirror(QQuickWindow &window)
    : QObject(&window)
    , m_window(window)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(80));
    connect(&m_settling, &QTimer::timeout, this, &AccessibleMirror::send);
    const auto sendSoon = [this] {
        if (!m_settling.isActive())
            m_settling.start();
    };
    connect(&window, &QQuickWindow::frameSwapped, this, sendSoon);
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, sendSoon);
}

void AccessibleMirror::send()
{
    // A page that has just opened has no layout until its first frame.
    QQuickWindowPrivate::get(&m_window)->polishItems();
    const QByteArray json =
        QJsonDocument(Description(*m_window.contentItem()).items()).toJson(QJsonDocument::Compact);
    if (std::exchange(m_sent, json) != json)
        page().call<void>("mirror", json.toStdString());
}

void AccessibleMirror::act(unsigned id, const QString &action, const QString &text)
{
    QAccessibleInterface *accessible = QAccessible::accessibleInterface(id);
    auto *item = accessible != nullptr ? qobject_cast<QQuickItem *>(accessible->object()) : nullptr;
    if (item == nullptr || !item->isVisible() || !item->isEnabled())
        return;
    if (action == u"type") {
        item->setProperty("text", text);
    } else if (action == u"focus") {
        item->forceActiveFocus();
    } else if (QAccessibleActionInterface *actions = accessible->actionInterface()) {
        actions->doAction(QAccessibleActionInterface::pressAction());
    }
}

} // namespace nonet
