#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace wrn {

/// Which of some things have been joined to which (union-find).
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : parent_(count), count_(count) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    size_t count() const { return count_; }

    /// One member that stands for the whole part.
    int leader(int item) {
        while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
        return item;
    }

    /// Puts `a`'s part under `b`'s leader. Returns false if they were one part already.
    bool join(int a, int b) {
        const int from = leader(a);
        const int to = leader(b);
        if (from == to) return false;
        parent_[from] = to;
        --count_;
        return true;
    }

private:
    std::vector<int> parent_;
    size_t count_;
};

}  // namespace wrn
