#include "system/files.hpp"

#include <fmt/core.h>

#include <cstring>
#include <list>
#include <random>

#include "core/text.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

BadInput failure(std::string_view verb, const fs::path& path,
                 const std::string& cause = std::strerror(errno)) {
    return BadInput(cat("cannot ", verb, " '", textOf(path), "': ", cause));
}

}  // namespace

Replacement::Replacement(const fs::path& path) : shown_(path), target_(path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    const bool stream = namesOpenStream(path) || (fs::exists(status) && !fs::is_regular_file(status));
    if (stream) {
        file_.reset(openFile(path, "ab"));  // A device or a pipe is written to, never replaced.
    } else {
        if (fs::exists(status)) {
            if (!File(openFile(path, "r+b"))) throw failure("write", path);
            target_ = fs::canonical(path, ignored);  // A link goes on pointing at the file.
        }
        temporary_ = target_.parent_path() / fmt::format(".warren-{:08x}.tmp", std::random_device()());
        file_.reset(openFile(temporary_, "wbx"));
    }
    if (!file_) throw failure("write", path);
    if (!stream && fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
}

Replacement::~Replacement() {
    file_.reset();
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void Replacement::append(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        throw failure("write", shown_);
}

void Replacement::close() {
    if (file_ && !syncFile(file_.get())) throw failure("write", shown_);
    file_.reset();
}

void Replacement::commit() {
    close();
    std::error_code error;
    if (!temporary_.empty()) fs::rename(temporary_, target_, error);
    if (error) throw failure("write", shown_, error.message());
}

std::string readFile(const fs::path& path) {
    const File file(openFile(path, "rb"));
    if (!file) throw failure("read", path);
    const auto tooLarge = [&] {
        return failure("read", path, cat("files are limited to ", kMaxFileBytes >> 20, " MB"));
    };
    std::error_code unknown;
    const auto size = fs::file_size(path, unknown);
    if (!unknown && size > kMaxFileBytes) throw tooLarge();

    std::string bytes;
    bytes.reserve(unknown ? 0 : size);
    std::array<char, 1 << 16> block{};
    while (const size_t got = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + got > kMaxFileBytes) throw tooLarge();
        bytes.append(block.data(), got);
    }
    if (std::ferror(file.get()) != 0) throw failure("read", path);
    return bytes;
}

void writeFiles(std::span<const OutputFile> files) {
    std::list<Replacement> replacements;
    for (const OutputFile& file : files) {
        replacements.emplace_back(file.path).append(file.bytes);
        replacements.back().close();
    }
    for (Replacement& replacement : replacements) replacement.commit();
}

void writeFile(const fs::path& path, std::string bytes) {
    const OutputFile file{path, std::move(bytes)};
    writeFiles({&file, 1});
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw BadInput(cat("cannot write to standard output: ", std::strerror(errno)));
    }
}

fs::path unusedPath(const fs::path& folder, std::string_view stem, std::string_view extension) {
    for (int number = 1;; ++number) {
        fs::path path = folder / pathOf(fmt::format("{}-{:03}.{}", stem, number, extension));
        std::error_code ignored;
        if (!fs::exists(path, ignored)) return path;
    }
}

}  // namespace wrn
