#pragma once

#include "app/state/pane_edits.hpp"
#include "app/state/workbench.hpp"
#include "core/text.hpp"

namespace wrn::test {

/// A document with these `--compare` values, which have spaces between them.
inline Document comparing(const std::string& specs) {
    Document document;
    document.compare = parseComparison(split(specs, ' '));
    return document;
}

/// A document that was given on the command line, with the tabs folded away so that nothing is measured.
inline WindowState givenState(const Document& document) {
    return {document, {.saved = document}, {.tab = Tab::None}};
}

/// A workbench with the part of the main loop that the state needs. Its end is the closing of a window.
class TestBench {
public:
    /// Stores no state.
    explicit TestBench(const Document& document = {}) : bench_({givenState(document)}, [] {}) { settle(); }
    TestBench(Start start, const std::filesystem::path& stateFolder)
        : writer_(std::make_unique<StateWriter>(stateFolder, [] {})),
          bench_(std::move(start), [] {}, writer_.get()) {}
    TestBench(const TestBench&) = delete;
    TestBench& operator=(const TestBench&) = delete;
    ~TestBench() { bench_.storeState(); }

    Workbench* operator->() { return &bench_; }

    void update(Tick tick = {}) { bench_.update(edits_, tick); }

    /// Queues an action, as a panel would, and draws one frame.
    void perform(EditQueue::Action action) {
        edits_.post(std::move(action));
        update();
    }

    /// Draws frames until all work is done.
    void settle() {
        for (update(); bench_.busy(); update()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        update();
    }

    void edit(const std::function<void(Document&)>& change) {
        perform([change](Workbench& bench) { bench.edit(change); });
        settle();
    }

    /// Takes settings such as "gap=4 seed=2".
    void set(const std::string& settings) {
        edit([settings](Document& document) {
            const Overrides parsed(settings);
            for (const auto& [parameter, value] : parsed.settings())
                setParameter(document, *parameter, value);
        });
    }

private:
    EditQueue edits_;
    std::unique_ptr<StateWriter> writer_;
    Workbench bench_;
};

}  // namespace wrn::test
