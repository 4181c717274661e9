#pragma once

#include "mazecore/generate/generation_spec.h"

namespace mazewright {

/// A built-in example maze, generated from `spec` when opened.
struct SampleMaze {
    const char* name;
    const char* title;
    GenerationSpec spec;
};

std::span<const SampleMaze> getSampleMazes();

} // namespace mazewright
