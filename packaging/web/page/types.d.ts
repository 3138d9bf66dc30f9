// What the page's scripts share with each other and with the program.

/** A byte for each pixel, in rows from the top. */
type Picture = { width: number; height: number; grey: Uint8Array };

/** A text, a picture that was decoded or is too large or damaged, or a file with its bytes or the fault that left it without them. */
type Offer = { text: string } | { name: string; picture: Picture } | { name: string; width: number; height: number }
    | { name: string; size: number; bytes?: Uint8Array; fault: string };

/** BrowserPlatform, in app/platform/browser. */
interface App {
    answer(offer: Offer): void;
    open(offer: Offer): void;
    isDecodable(bytes: Uint8Array): boolean;
    sideToDecode(width: number, height: number): number;
    paste(): void;
    setVisible(visible: boolean): void;
    followCatalogues(): void;
    followData(): void;
    reportStorageFailure(): void;
    goBack(): void;
    addFont(bytes: Uint8Array): void;
    act(id: number, action: "press" | "focus" | "type", text: string): void;
    language(): string;
}

/** From AccessibleMirror. */
interface MirroredItem {
    id: number;
    role: string;
    name: string;
    description: string;
    place: [x: number, y: number, width: number, height: number];
    disabled: boolean;
    focused: boolean;
    checked?: boolean;
    value?: string;
    wraps?: boolean;
    clipped?: [above: number, below: number];
    range?: [least: number, now: number, most: number];
    children?: MirroredItem[];
}

/** The part of Emscripten's file system that the page uses. */
interface MemoryFiles {
    mkdirTree(path: string): void;
    analyzePath(path: string): { exists: boolean };
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
    stat(path: string): { mtime: Date };
    utime(path: string, accessed: number, modified: number): void;
    close(stream: { path: string; isWrite: boolean }): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
}

interface Program {
    FS: MemoryFiles;
    ENV: Record<string, string>;
    nonetApp(): App;
}

declare function nonet_entry(settings: object): Promise<Program>;

// What slices.js sees within Emscripten's glue.
declare function addToLibrary(functions: object): void;
declare function stackSave(): number;
declare function stackRestore(pointer: number): void;
declare const HEAPU32: Uint32Array;
declare const wasmExports: Record<string, (argument?: number) => void>;
declare const nonetSlice: { frames: number; paused: boolean };
