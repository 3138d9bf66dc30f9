// Emscripten hides the real environment, and with it GTEST_FILTER and NONET_BRIEF.
Module.preRun = () => Object.assign(ENV, process.env);
