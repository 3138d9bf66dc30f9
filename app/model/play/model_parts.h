#pragma once

#include <QObject>

namespace nonet {

/// QML sets a model's required properties in no fixed order, and each of them signals `partGiven`.
/// This calls `start` once, as soon as all the `parts` are there. They must be members of `model`.
template<typename Model, typename... Part>
void startWhenGiven(Model *model, void (Model::*start)(), Part *&...parts)
{
    QObject::connect(model, &Model::partGiven, model, [model, start, &parts...] {
        if (((parts == nullptr) || ...))
            return;
        QObject::disconnect(model, &Model::partGiven, model, nullptr);
        (model->*start)();
    });
}

} // namespace nonet
