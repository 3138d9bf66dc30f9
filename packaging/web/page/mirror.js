// An unseen element over each of the program's controls and texts, for screen readers, and a real field over each
// text field, for keyboards. The keyboard's focus lives here, and its keys are passed on to the canvas.

const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const readRoles = ["paragraph", "heading"];
const usableRoles = ["button", "checkbox", "radio", "tab", "slider", "textbox"];
const checkedAttributes = new Map([["button", "aria-pressed"], ["tab", "aria-selected"]]);

/** @type {(element: unknown) => element is HTMLInputElement | HTMLTextAreaElement} */
const isField = element => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** @param {string} text */
export function announce(text) {
    // A new element each time, or the same sentence twice would be said once.
    const said = Object.assign(document.createElement("p"), { textContent: text });
    announcer.replaceChildren(said);
    // Once heard, it must not be found again by someone who explores the page.
    setTimeout(() => said.remove(), 7000);
}

/** @type {(element: Element, name: string, value: unknown) => void} */
function setOrRemove(element, name, value) {
    if (value === undefined || value === "")
        element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
        element.setAttribute(name, String(value));
}

/** @type {(element: HTMLElement, item: MirroredItem) => void} */
function describe(element, item) {
    const read = readRoles.includes(item.role);
    if (read && element.textContent !== item.name)
        element.textContent = item.name;
    const [left, top, width, height] = item.place.map(length => length + "px");
    Object.assign(element.style, { left, top, width, height });
    // A field takes real presses, and would take those of a button that it has scrolled under.
    if (item.clipped)
        element.style.clipPath = `inset(${item.clipped[0]}px 0 ${item.clipped[1]}px)`;
    const attributes = {
        "role": item.role,
        "tabindex": read ? undefined : -1,
        "aria-label": read ? undefined : item.name,
        "aria-description": item.description,
        "aria-disabled": item.disabled || undefined,
        [checkedAttributes.get(item.role) ?? "aria-checked"]: item.checked,
        "aria-level": item.role === "heading" ? 2 : undefined,
        "aria-modal": item.role === "dialog" || undefined,
        "aria-valuemin": item.range?.[0],
        "aria-valuenow": item.range?.[1],
        "aria-valuemax": item.range?.[2],
    };
    for (const [name, value] of Object.entries(attributes))
        setOrRemove(element, name, value);
    if (isField(element) && element !== document.activeElement)
        element.value = item.value ?? "";
}

export class Mirror {
    #app;
    #screen;
    /** @type {Map<number, HTMLElement>} */ #elements = new Map();
    /** @type {HTMLElement | undefined} The element of the item with the program's focus. */ #focused;
    #movingFocus = false;
    /** @type {Set<HTMLElement | undefined>} What the present run of Tab presses has moved on from. */
    #tabbedFrom = new Set();
    #tabbingBack = false;

    /** @param {App} app @param {HTMLElement} screen */
    constructor(app, screen) {
        this.#app = app;
        this.#screen = screen;
        root.tabIndex = -1;
        for (const type of /** @type {const} */ (["keydown", "keyup"]))
            addEventListener(type, event => event.isTrusted && this.#passKey(event));
        // Qt gives its canvas the focus at every press, and keeps the press from giving the page any.
        screen.addEventListener("pointerdown", () => setTimeout(() => this.#moveFocus()), true);
        screen.addEventListener("focusin", () => setTimeout(() => this.#moveFocus()));
        // On a busy device a key can overtake the timer in #passKey(), and would skip the frame.
        addEventListener("blur", () => screen.inert = false);
    }

    /** A frame never takes the focus from the page round it. */
    takeKeys() {
        if (document.hasFocus() || window === parent)
            this.#moveFocus();
    }

    /** @param {MirroredItem[]} items */
    show(items) {
        const [before, focusedBefore] = [this.#elements, this.#focused];
        this.#elements = new Map();
        this.#focused = undefined;
        this.#arrange(root, items, before);
        if (document.hasFocus() && (this.#focused !== focusedBefore || !root.contains(document.activeElement)))
            this.#moveFocus();
    }

    /** @type {(parent: HTMLElement, items: MirroredItem[], before: Map<number, HTMLElement>) => void} */
    #arrange(parent, items, before) {
        const children = items.map(item => {
            const element = before.get(item.id) ?? this.#create(item);
            this.#elements.set(item.id, element);
            describe(element, item);
            if (item.focused)
                this.#focused = element;
            if (item.children)
                this.#arrange(element, item.children, before);
            return element;
        });
        // Elements that stay are not touched, since moving one loses a screen reader's place.
        const wanted = new Set(children);
        for (const child of [...parent.children]) {
            if (!wanted.has(/** @type {HTMLElement} */ (child)))
                child.remove();
        }
        children.forEach((child, index) => {
            if (parent.children[index] !== child)
                parent.insertBefore(child, parent.children[index] ?? null);
        });
    }

    /** @param {MirroredItem} item */
    #create({ id, role, wraps }) {
        const element = document.createElement(role !== "textbox" ? "div" : wraps ? "textarea" : "input");
        if (!usableRoles.includes(role))
            return element;
        element.addEventListener("focus", () => this.#movingFocus || this.#app.act(id, "focus", ""));
        if (isField(element))
            element.addEventListener("input", () => this.#app.act(id, "type", element.value));
        else
            element.addEventListener("click", () => this.#app.act(id, "press", ""));
        return element;
    }

    #moveFocus() {
        this.#movingFocus = true;
        // After a tap elsewhere, a field that still has the program's focus must not keep the keyboard up.
        const tappedAway = isField(this.#focused) && document.activeElement === this.#canvasHost();
        (tappedAway ? root : this.#focused ?? root).focus({ preventScroll: true });
        this.#movingFocus = false;
    }

    #canvasHost() {
        return this.#screen.firstElementChild;
    }

    /**
     * In the program Tab goes round in a circle, which would trap the keyboard in a frame. So it leaves after one turn.
     * @param {KeyboardEvent} event
     */
    #leavesFrame(event) {
        if (window === parent || event.type !== "keydown" || event.key === "Shift")
            return false;
        if (event.shiftKey !== this.#tabbingBack)
            this.#tabbedFrom.clear();
        this.#tabbingBack = event.shiftKey;
        const leaves = event.key === "Tab" && this.#tabbedFrom.has(this.#focused);
        if (event.key === "Tab" && !leaves)
            this.#tabbedFrom.add(this.#focused);
        else
            this.#tabbedFrom.clear();
        return leaves;
    }

    /** @param {KeyboardEvent} event */
    #passKey(event) {
        if (this.#leavesFrame(event)) {
            // The browser moves the focus as this event ends, and must find nothing here to stop at.
            this.#screen.inert = true;
            setTimeout(() => this.#screen.inert = false);
            return;
        }
        const leavesField = ["Tab", "Escape", "ArrowUp", "ArrowDown"].includes(event.key) && !event.isComposing;
        if (isField(event.target) && !leavesField) {
            if (event.key === "Enter" && !event.isComposing) {
                event.preventDefault(); // Even a field that wraps holds no line break.
                root.focus();
            }
            return;
        }
        const copy = new KeyboardEvent(event.type, event);
        this.#canvasHost()?.shadowRoot?.querySelector("canvas")?.dispatchEvent(copy);
        if (copy.defaultPrevented)
            event.preventDefault();
    }
}
