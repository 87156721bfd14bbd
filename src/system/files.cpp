#include "system/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <list>
#include <random>

#include "core/text.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

std::string quotedPath(const fs::path& path) {
    return cat('\'', textOf(path), '\'');
}

BadInput failure(std::string_view verb, const fs::path& path,
                 const std::string& cause = std::strerror(errno)) {
    return BadInput(cat("cannot ", verb, ' ', quotedPath(path), ": ", cause));
}

/// Throws for the write that has just failed.
[[noreturn]] void failWrite(std::string_view destination) {
    const int error = errno;
    const bool readerHasGone = lastWriteMetClosedPipe();
    const std::string message = cat("cannot write ", destination, ": ", std::strerror(error));
    if (readerHasGone) throw ClosedPipe(message);
    throw BadInput(message);
}

/// Its readers take large blocks, so a buffer would only cost time.
File openToRead(const fs::path& path) {
    File file(openFile(path, "rb"));
    if (!file) throw failure("read", path);
    std::setvbuf(file.get(), nullptr, _IONBF, 0);
    return file;
}

fs::path folderOf(const fs::path& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored).parent_path();
}

/// Where a chain of links ends. Unlike `fs::canonical`, it needs no file there, and it stops at a name like
/// /dev/stdout.
fs::path followLinks(fs::path path) {
    constexpr int kMaxLinks = 40;  // As in Linux. It ends a circle of links.
    std::error_code notALink;
    for (int i = 0; i < kMaxLinks && !namesOpenStream(path); ++i) {
        const fs::path next = fs::read_symlink(path, notALink);
        if (notALink) break;
        path = path.parent_path() / next;
    }
    return path;
}

}  // namespace

Replacement::Replacement(const fs::path& path) : path_(path), target_(followLinks(path)) {
    if (std::error_code ignored; fs::is_other(path, ignored) || namesOpenStream(target_)) {
        file_.reset(openFile(path, "ab"));
        if (!file_) throw failure("write", path);
        return;
    }
    // Renaming would replace even a read-only file, so the system is asked whether this one may be written.
    if (!File(openFile(path, "r+b")) && errno != ENOENT) throw failure("write", path);
    if (!target_.has_filename()) throw failure("write", path, "that is not the name of a file");

    const fs::path folder = folderOf(target_);
    temporary_ = folder / fmt::format(".warren-{:08x}.tmp", std::random_device()());
    file_.reset(openFile(temporary_, "wbx"));
    if (!file_) {
        const int error = errno;
        throw failure("write", path,
                      error == ENOENT ? cat("there is no folder ", quotedPath(folder))
                                      : cat(std::strerror(error), " in the folder ", quotedPath(folder)));
    }
    copyOwnership(target_, file_.get());
}

Replacement::~Replacement() {
    file_.reset();
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void Replacement::append(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) failWrite(quotedPath(path_));
}

void Replacement::close() {
    if (file_ && !syncFile(file_.get())) failWrite(quotedPath(path_));
    file_.reset();
}

void Replacement::commit() {
    close();
    if (temporary_.empty()) return;
    std::error_code error;
    moveOver(temporary_, target_, error);
    if (error) throw failure("write", path_, error.message());
    temporary_.clear();
    syncFolder(folderOf(target_));
}

std::string readFile(const fs::path& path) {
    const auto tooLarge = [&] {
        return failure("read", path, cat("files are limited to ", kMaxFileBytes >> 20, " MB"));
    };
    std::error_code unknown;
    const auto size = fs::file_size(path, unknown);
    if (!unknown && size > kMaxFileBytes) throw tooLarge();

    std::string bytes;
    bytes.reserve(unknown ? 0 : size);
    readInBlocks(path, [&](std::string_view block) {
        if (bytes.size() + block.size() > kMaxFileBytes) throw tooLarge();
        bytes += block;
        return true;
    });
    return bytes;
}

void readInBlocks(const fs::path& path, const std::function<bool(std::string_view)>& take) {
    const File file = openToRead(path);
    std::array<char, 1 << 16> block;
    for (bool more = true; more;) {
        const size_t got = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) throw failure("read", path);
        more = got > 0 && take({block.data(), got}) && got == block.size();
    }
}

std::string readPart(const fs::path& path, long long offset, size_t length) {
    const File file = openToRead(path);
    if (offset > 0 && !seekFile(file.get(), offset)) throw failure("read", path);
    std::string bytes(length, '\0');
    bytes.resize(std::fread(bytes.data(), 1, length, file.get()));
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

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) throw failure("make the folder", folder, error.message());
}

void makePrivateFolder(const fs::path& folder) {
    std::error_code error;
    const fs::path parent = folder.parent_path();
    if (parent.has_relative_path() && !fs::exists(parent, error)) makePrivateFolder(parent);
    makeFolder(folder);
    fs::permissions(folder, fs::perms::owner_all, error);
    if (error) throw failure("set the permissions of", folder, error.message());
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        failWrite("to standard output");
}

fs::path unusedPath(const fs::path& folder, std::string_view stem, std::string_view extension) {
    for (int number = 1;; ++number) {
        fs::path path = folder / pathOf(fmt::format("{}-{:03}.{}", stem, number, extension));
        std::error_code ignored;
        if (!fs::exists(path, ignored)) return path;
    }
}

}  // namespace wrn
