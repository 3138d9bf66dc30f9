.pragma library

// Shows one stage, a CourseModel.Stage, of the lesson of a LessonProgress.
function open(app, progress, stage) {
    const technique = progress.lesson;
    if (!progress.staged) {
        app.showPage(technique === "notes" ? "NotesLessonPage" : "FirstStepsPage", {});
        return;
    }
    const see = () => app.showPage("LessonPage", { technique });
    const finish = () => app.showPage("PractisePage", { technique, guided: true });
    const find = () => app.showPage("PractisePage", { technique });
    const play = () => app.course.play(technique);
    [see, finish, find, play][stage]();
}
