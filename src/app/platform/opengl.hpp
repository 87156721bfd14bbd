#pragma once

// With this defined, SDL's header does without windows.h, whose macros take common names.
#if defined(_WIN32) && !defined(APIENTRY)
#define APIENTRY __stdcall
#endif
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

/// Applies a macro to the name of each OpenGL function that Warren calls.
// clang-format off
#define WARREN_FOR_EACH_GL_FUNCTION(apply) \
    apply(glActiveTexture) apply(glAttachShader) apply(glBindFramebuffer) apply(glBindTexture) \
    apply(glBindVertexArray) apply(glBlendFuncSeparate) apply(glClear) apply(glClearColor) \
    apply(glCompileShader) apply(glCreateProgram) apply(glCreateShader) apply(glDeleteFramebuffers) \
    apply(glDeleteProgram) apply(glDeleteShader) apply(glDeleteTextures) apply(glDeleteVertexArrays) \
    apply(glDisable) apply(glDrawArrays) apply(glFramebufferTexture2D) apply(glGenFramebuffers) \
    apply(glGenTextures) apply(glGenVertexArrays) apply(glGenerateMipmap) apply(glGetIntegerv) \
    apply(glGetProgramInfoLog) apply(glGetProgramiv) apply(glGetShaderInfoLog) apply(glGetShaderiv) \
    apply(glGetUniformLocation) apply(glLinkProgram) apply(glReadPixels) apply(glScissor) \
    apply(glShaderSource) apply(glTexImage2D) apply(glTexParameteri) apply(glUniform1f) apply(glUniform1i) \
    apply(glUniform3fv) apply(glUniform4fv) apply(glUseProgram) apply(glViewport)
// clang-format on

namespace wrn {

// These pointers hide the functions of the same names, so Warren links no OpenGL library, and a call to a
// function that the list lacks does not link.
#define WARREN_DECLARE_GL_POINTER(name) \
    inline decltype(&::name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
WARREN_FOR_EACH_GL_FUNCTION(WARREN_DECLARE_GL_POINTER)
#undef WARREN_DECLARE_GL_POINTER

/// Asks SDL for the functions of the current context. Returns whether it has all of OpenGL 3.3.
bool loadOpenGl();

}  // namespace wrn
