import QtQuick
import QtTest
import Nonet

AppTestCase {
    readonly property string neighbour: "300080900000201370005006000000400038800000002420000050000009000980000507572000090"

    function receive(name) {
        app.platform.receive(harness.sample("pictures/" + name));
    }

    name: "Pictures"

    function test_aChosenPictureOpensInTheEditorAndBackLeadsHome() {
        launch("n=" + neighbour, true);
        app.showPlace("PuzzlesPlace");
        tap("readPhoto");
        item("photoAdvice");
        verifyFitsOnce("read-a-photo");
        tap("takePhoto");
        verify(harness.requests().includes("takePhoto"));
        harness.chooseFile(harness.sample("pictures/grid.jpg"));
        tap("choosePicture");
        item("EditorPage");
        gone("ImportPage");
        keyClick(Qt.Key_Escape);
        gone("EditorPage");
        tap("typeIn");
        verify(item("verdict").editor.notice !== "");
        gone("picture");
        click("undoDraft");
        item("picture");
        compare(harness.digits().replace(/\./g, "0"), neighbour);
    }

    function test_aGridOfAnotherSizeCanBeTypedIn() {
        launchPuzzle();
        receive("six.png");
        item("typeItIn");
        verifyFits("picture-six");
        tap("typeItIn");
        eventually(() => harness.find("board", item("EditorPage")).size === 6);
    }

    function test_aGridBesideAnotherPuzzlesCodeIsAChoice() {
        launchPuzzle();
        receive("grid_beside_other_code.png");
        item("chooseCodes");
        verifyFitsOnce("picture-choice");
        tap("chooseGrid");
        item("EditorPage");

        receive("grid_beside_other_code.png");
        tap("chooseCodes");
        eventually(() => harness.digits().replace(/\./g, "0") === neighbour);
    }
}
