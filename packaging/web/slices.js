// Linked into Emscripten's glue: what job_slices.cpp and qr_reader.cpp cannot write in C++.
// The asyncify_* exports are added after linking, by make_pausable.py.

addToLibrary({
    $nonetSlice: { frames: 0, paused: false },

    nonet_run_slice__deps: ["$nonetSlice", "$stackSave", "$stackRestore"],
    /** @type {(task: number, stackPointer: number, frames: number, resuming: number) => boolean} */
    nonet_run_slice: (task, stackPointer, frames, resuming) => {
        const ownStack = stackSave();
        stackRestore(HEAPU32[stackPointer >>> 2]);
        nonetSlice.frames = frames;
        nonetSlice.paused = Boolean(resuming);
        if (resuming)
            wasmExports["asyncify_start_rewind"](frames);
        wasmExports["nonet_start_task"](task);
        if (nonetSlice.paused)
            wasmExports["asyncify_stop_unwind"]();
        HEAPU32[stackPointer >>> 2] = stackSave();
        stackRestore(ownStack);
        return !nonetSlice.paused;
    },

    // The task calls this to pause, and arrives here again as it resumes.
    nonet_pause__deps: ["$nonetSlice"],
    nonet_pause: () => {
        nonetSlice.paused = !nonetSlice.paused;
        if (nonetSlice.paused)
            wasmExports["asyncify_start_unwind"](nonetSlice.frames);
        else
            wasmExports["asyncify_stop_rewind"]();
    },

    // Catching in C++ would make the whole program larger. What the work had allocated is lost, and it must not pause.
    nonet_try__deps: ["$stackSave", "$stackRestore"],
    /** @type {(work: number) => void} */
    nonet_try: work => {
        const stack = stackSave();
        try {
            wasmExports["nonet_do_tried"](work);
        } catch (thrown) {
            if (thrown instanceof Error)
                throw thrown;
            stackRestore(stack);
        }
    },
});
