#pragma once

#include <deque>

#include "serial/document.hpp"

namespace wrn {

/// Undo and redo over whole documents. All edits between two calls of `settle` are one step, as a drag is.
class History {
public:
    explicit History(const Document& first) : steps_{first} {}

    /// Returns whether the document had changed.
    bool settle(const Document& document) {
        if (document == steps_[at_]) return false;
        steps_.resize(at_ + 1);
        steps_.push_back(document);
        if (steps_.size() > kMaxSteps) {
            steps_.pop_front();
            ++forgotten_;
        }
        at_ = steps_.size() - 1;
        return true;
    }

    /// How many steps lie between the first document and this one.
    size_t position() const { return forgotten_ + at_; }
    bool canUndo() const { return at_ > 0; }
    bool canRedo() const { return at_ + 1 < steps_.size(); }

    void undo(Document& document) {
        settle(document);
        if (canUndo()) document = steps_[--at_];
    }
    void redo(Document& document) {
        settle(document);
        if (canRedo()) document = steps_[++at_];
    }

private:
    static constexpr size_t kMaxSteps = 500;

    std::deque<Document> steps_;
    size_t at_ = 0;
    size_t forgotten_ = 0;
};

}  // namespace wrn
