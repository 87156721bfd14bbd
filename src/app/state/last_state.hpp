#pragma once

#include <filesystem>

#include "app/state/workbench.hpp"

namespace wrn {

/// What a first start shows: the pairings side by side.
Document welcomeDocument();

/// The document that the window last showed, kept as an ordinary recipe file.
class LastState {
public:
    explicit LastState(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The stored document, else the welcome. A file that cannot be opened is set aside, and `notice` says
    /// so.
    Document restore(Notice& notice);
    /// For a start on `given`, from arguments: keeps the stored document as `previousFile`, unless it is only
    /// what the last such start was given. Throws BadInput.
    void setAside(const Document& given) const;
    /// Does nothing if this document is stored already. Throws BadInput.
    void store(const Document& document);
    bool holds(const Document& document) const { return stored_ == document; }

    std::filesystem::path file() const { return folder_ / "state.json"; }
    std::filesystem::path previousFile() const { return folder_ / "previous.json"; }

private:
    std::filesystem::path folder_;
    std::optional<Document> stored_;
};

}  // namespace wrn
