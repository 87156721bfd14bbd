#pragma once

// The one place that includes windows.h, whose macros take common names. Only `*_windows.cpp` may use it.
#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// These need the header above.
#include <shellapi.h>
#include <shlobj.h>

#include <filesystem>
#include <memory>

namespace wrn {

/// Takes over a path that the shell has allocated. Null gives an empty path.
inline std::filesystem::path takeShellPath(wchar_t* text) {
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(text, CoTaskMemFree);
    return text == nullptr ? L"" : text;
}

}  // namespace wrn

#endif
