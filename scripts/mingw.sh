# Sourced after common.sh: how Warren is cross-compiled for Windows, and run under Wine.
# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with the other scripts.

mingw_packages=(g++-mingw-w64-x86-64-posix cmake ninja-build nlohmann-json3-dev libcli11-dev libfmt-dev
    libfreetype-dev fonts-inter fonts-vlgothic)
# What has been downloaded for Windows.
windows_parts=$root/build-windows/parts
windows_libraries=$windows_parts/conda/Library

# configure_windows FOLDER [CMAKE ARGUMENT]...
configure_windows() {
    need "${mingw_packages[@]}"
    # Debian's headers serve for the three libraries that are nothing else, and for the FreeType that comes with Cairo.
    # The rest of /usr/include must stay hidden from MinGW.
    local headers=$windows_parts/headers library overrides=()
    for library in JSON:nlohmann CLI11:CLI FMT:fmt; do
        mkdir -p "$headers/${library%:*}/include"
        ln -sfn "/usr/include/${library#*:}" "$headers/${library%:*}/include"
        overrides+=("-DFETCHCONTENT_SOURCE_DIR_WARREN_${library%:*}=$headers/${library%:*}")
    done
    configure "$1" --toolchain "$root/packaging/windows/mingw.cmake" --no-warn-unused-cli "${overrides[@]}" \
        -DFREETYPE_INCLUDE_DIR_{ft2build,freetype2}=/usr/include/freetype2 \
        -DFREETYPE_LIBRARY="$windows_libraries/bin/freetype.dll" \
        -DCMAKE_FIND_ROOT_PATH="$windows_libraries" -DCMAKE_PREFIX_PATH="$windows_libraries" "${@:2}"
}

# The DLLs and headers that both programs need.
get_windows_libraries() {
    CONDA_OVERRIDE_WIN=10 from_conda_forge "$windows_parts/conda" --platform win-64 cairo=1.18 libpng zlib zstd
}

# Builds build-windows/bin/warren_c.dll. It shares its work with scripts/windows.
build_windows_library() {
    local programs=()
    [[ -e $root/build-windows/CMakeCache.txt ]] || programs=(-DWARREN_BUILD_APP=OFF -DWARREN_BUILD_CLI=OFF)
    configure_windows build-windows "${unity[@]}" "${programs[@]}" "$@"
    build build-windows warren_c
}

# copy_dlls FOLDER FILE...: copies there each DLL that the files need, directly or not, and that Windows 10 lacks.
copy_dlls() {
    local folder=$1 name
    shift
    for name in $(x86_64-w64-mingw32-objdump -p "$@" | sed -n 's/^\tDLL Name: //p' | tr '[:upper:]' '[:lower:]'); do
        [[ $name != api-ms-* && $name != ucrtbase.dll && -e $windows_libraries/bin/$name && ! -e $folder/$name ]] ||
            continue
        cp "$windows_libraries/bin/$name" "$folder"
        copy_dlls "$folder" "$folder/$name"
    done
}

# Makes `wine` use a Windows of its own, in the build folder.
use_wine() {
    need wine wine64
    export WINEPREFIX=$root/build-windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
    mkdir -p "$root/build-windows"
    [[ -d $WINEPREFIX ]] || wineboot --init >&2
}
