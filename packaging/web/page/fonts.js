// The alphabets load before the board. Chinese, Japanese and Korean load when something on the screen needs them.

/**
 * @typedef {object} FontIndex As make_fonts.py writes it.
 * @property {string[]} always
 * @property {string} covered The CJK characters that those have.
 * @property {string} chinese The font for the Chinese translation.
 * @property {string} chineseCovers
 * @property {number} blockSize
 * @property {Record<number, string>} blocks By their first character.
 */

/** @param {string} name */
async function fetchFont(name) {
    const response = await fetch(new URL("../fonts/" + name, import.meta.url));
    if (!response.ok)
        throw new Error(`${name}: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
}

export async function loadFonts() {
    /** @type {FontIndex} */
    const index = await (await fetch(new URL("fonts.json", import.meta.url))).json();
    const asked = new Set(index.always);
    const first = await Promise.all(index.always.map(fetchFont));
    if (splash.language === "zh") {
        await fetchFont(index.chinese).then(font => {
            first.push(font);
            asked.add(index.chinese);
        }, () => {});
    }
    /** @type {App} */ let app;

    /** @param {string} character */
    function fontFor(character) {
        const code = character.charCodeAt(0);
        return index.chineseCovers.includes(character) ? index.chinese : index.blocks[code - code % index.blockSize];
    }

    return {
        /** @param {App} started */
        connect(started) {
            app = started;
            for (const font of first.splice(0))
                app.addFont(font);
        },

        /** @param {string} text */
        cover(text) {
            const characters = [...new Set(text.match(/[\u3000-\uffff]/g))].filter(each => !index.covered.includes(each));
            for (const character of characters) {
                const name = fontFor(character);
                if (name === undefined || asked.has(name))
                    continue;
                asked.add(name);
                // Offline, it is tried again once the network is back.
                fetchFont(name).then(font => {
                    app.addFont(font);
                    splash.showFontIsMissing(false);
                }, () => {
                    splash.showFontIsMissing(true);
                    addEventListener("online", () => {
                        asked.delete(name);
                        this.cover(character);
                    }, { once: true });
                });
            }
            if (characters.length === 0)
                splash.showFontIsMissing(false);
        },
    };
}
