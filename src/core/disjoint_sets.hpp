#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace wrn {

/// Union-find over the numbers from 0 up, each of which starts in a set of its own.
class DisjointSets {
public:
    explicit DisjointSets(size_t items) : parent_(items), setCount_(items) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    size_t setCount() const { return setCount_; }

    /// The root of the item's set: one member, which is the same for all of them.
    int find(int item) {
        while (parent_[item] != item) {
            parent_[item] = parent_[parent_[item]];  // Halving the path shortens the next search.
            item = parent_[item];
        }
        return item;
    }

    /// Merges the sets of `a` and `b`, under the root of `b`'s. Returns false if they were one already.
    bool unite(int a, int b) {
        const int rootOfA = find(a);
        const int rootOfB = find(b);
        if (rootOfA == rootOfB) return false;
        parent_[rootOfA] = rootOfB;
        --setCount_;
        return true;
    }

private:
    std::vector<int> parent_;
    size_t setCount_;
};

}  // namespace wrn
