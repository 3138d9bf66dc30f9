// The page's address and history: the link that it opens, and the browser's Back.

/** Where this copy of Nonet is, for its links. */
export const site = new URL(".", location.href).href;

// A frame shares its history with the page round it, which must not notice.
const ownsHistory = window === parent;
let wantedSteps = 0;
let travelling = false;
let gamesOpened = 0;

/** How many of Nonet's pages and sheets the current entry stands for. */
const stepsInHistory = () => Number(history.state?.nonetSteps ?? 0);

function matchHistory() {
    if (!ownsHistory || travelling)
        return;
    // Or going back to a link's own entry would open it again.
    if (history.state === null)
        history.replaceState({ nonetSteps: 0 }, "");
    for (let steps = stepsInHistory() + 1; steps <= wantedSteps; ++steps)
        history.pushState({ nonetSteps: steps }, "");
    travelling = wantedSteps < stepsInHistory();
    if (travelling)
        history.go(wantedSteps - stepsInHistory());
    else if (gamesOpened > 1)
        forgetLink();
}

// Once another game is on the board, a reload must bring that one back. A link that stores nothing has to stay.
function forgetLink() {
    if (!/[?#&](a|autosave)=n|[?#&]k=...n/i.test(location.href))
        history.replaceState(history.state, "", location.pathname);
}

/** @param {number} steps */
export function setBackSteps(steps) {
    wantedSteps = steps;
    // A menu closes and a page opens a moment apart, which is no change.
    setTimeout(matchHistory, 50);
}

export function gameOpened() {
    ++gamesOpened;
    matchHistory();
}

/** @param {App} app */
export function followAddress(app) {
    // As one of Nonet's own, since whatever this address holds was meant for Nonet.
    const openLink = () => {
        const parameters = [location.search, location.hash].map(part => part.slice(1)).filter(Boolean);
        if (parameters.length > 0)
            app.open({ text: "nonet://play?" + parameters.join("&") });
    };
    let known = location.hash;
    openLink();

    addEventListener("popstate", () => {
        const ours = travelling;
        travelling = false;
        if (!ours && history.state === null && location.hash !== "" && location.hash !== known) {
            known = location.hash;
            gamesOpened = 0;
            openLink();
        } else if (!ours && ownsHistory) {
            for (let steps = wantedSteps; steps > stepsInHistory(); --steps)
                app.goBack();
        }
        known = location.hash;
        setTimeout(matchHistory, 50);
    });
}
