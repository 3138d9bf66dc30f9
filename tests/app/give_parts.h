#pragma once

#include "model/shell/app_model.h"

#include <QMetaProperty>

namespace nonet::test {

/// Sets each of the model's required properties to the application's part of that name, as its page does.
inline void giveParts(QObject &model, const AppModel &app)
{
    for (int index = 0; index < model.metaObject()->propertyCount(); ++index) {
        if (const QMetaProperty part = model.metaObject()->property(index); part.isRequired())
            part.write(&model, app.property(part.name()));
    }
}

} // namespace nonet::test
