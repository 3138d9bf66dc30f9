// Linked into Emscripten's glue: the two functions that app/platform/browser/job_slices.cpp cannot write in C++.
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
});
