#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "system/platform.hpp"

/// Reading and saving. Every failure is a BadInput that names the file and the cause.
namespace wrn {

/// A write to a pipe whose reader has gone, as `head` does once it has its lines.
struct ClosedPipe : BadInput {
    using BadInput::BadInput;
};

std::string readFile(const std::filesystem::path& path);
/// Hands over a file of any size, a block at a time, until `take` returns false.
void readInBlocks(const std::filesystem::path& path, const std::function<bool(std::string_view)>& take);
/// Gives fewer bytes if the file ends sooner.
std::string readPart(const std::filesystem::path& path, long long offset, size_t length);

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// New contents for a file, kept under a temporary name until `commit`, so that a failure or a kill leaves no
/// half-written file and harms no old one. A place that cannot be written is refused at construction.
/// A link is followed, even to a file that does not exist yet, and a file keeps its owner and permissions.
/// A device, a pipe or a standard stream cannot be replaced, and is written to directly.
class Replacement {
public:
    explicit Replacement(const std::filesystem::path& path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    void append(std::string_view bytes);
    /// Gets the contents onto the disk.
    void close();
    void commit();

private:
    std::filesystem::path path_;       ///< As it was given, for messages.
    std::filesystem::path target_;     ///< Where its links lead.
    std::filesystem::path temporary_;  ///< Empty for a stream, and once it is committed.
    File file_;
};

struct OutputFile {
    std::filesystem::path path;
    std::string bytes;
};

/// Replaces none of the files until all are written.
void writeFiles(std::span<const OutputFile> files);
void writeFile(const std::filesystem::path& path, std::string bytes);

/// Makes a folder, and those above it that are missing.
void makeFolder(const std::filesystem::path& folder);
/// The same, but the folder and the new ones above it are open to this user alone.
void makePrivateFolder(const std::filesystem::path& folder);

/// Writes to standard output.
void print(std::string_view text);

/// `stem-001.extension` in `folder`, or the first such name that is not taken.
std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view stem,
                                 std::string_view extension);

}  // namespace wrn
