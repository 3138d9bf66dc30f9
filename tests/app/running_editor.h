#pragma once

#include "model/editor/editor_model.h"
#include "running_app.h"

namespace nonet {

/// The app with its editor open.
class RunningEditor : public RunningApp
{
protected:
    void SetUp() override { restart(); }
    void TearDown() override
    {
        editor.reset();
        RunningApp::TearDown();
    }

    void restart()
    {
        editor.reset();
        launch(puzzle);
        test::giveParts(editor.emplace(), *app);
    }

    std::optional<EditorModel> editor;
};

} // namespace nonet
