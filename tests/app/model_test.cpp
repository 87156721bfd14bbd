// Random use of the window's state, held against a plain model. Each edit sets a seed that has not been used
// before, so the seed stands for a piece of work.

#include <map>
#include <set>

#include "app/bench_fixture.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {

namespace {

using Work = uint32_t;

/// What a user would expect, written without any of the window's code.
struct Model {
    struct Opening {
        std::string file;
        std::optional<Work> origin;  ///< What can be had again without a file, as from the command line.
    };
    struct Step {
        Work work;
        size_t opening;
    };

    std::map<std::string, Work> files;
    std::vector<Opening> openings;
    std::vector<Step> steps;
    size_t at = 0;
    /// Unsaved work that was put aside without a question, and so must be listed among the earlier states.
    std::set<Work> owed;

    Work work() const { return steps[at].work; }
    Opening& opening() { return openings[steps[at].opening]; }
    std::optional<Work> saved() {
        return opening().file.empty() ? opening().origin : files.at(opening().file);
    }
    bool unsaved() { return saved() != work(); }

    void push(Step step) {
        steps.resize(at + 1);
        steps.push_back(step);
        ++at;
    }
    void leaveOpening() {
        if (!steps.empty() && unsaved()) owed.insert(work());
    }
    void open(Work opened, Opening from) {
        leaveOpening();
        openings.push_back(std::move(from));
        push({opened, openings.size() - 1});
    }
    void goTo(size_t step) {
        if (steps[step].opening != steps[at].opening) leaveOpening();
        at = step;
    }
    void start(Work opened, Opening from) {
        leaveOpening();
        openings = {std::move(from)};
        steps = {{opened, 0}};
        at = 0;
    }
};

Document documentOf(Work work) {
    Document document;
    document.recipe.seed = work;
    return document;
}

/// Does the same things to a workbench and to the model.
class Session {
public:
    explicit Session(uint32_t seed) : random_(seed) {
        std::filesystem::create_directory(box_ / "files");
        box_.write("files/a.json", documentJson(documentOf(1)));
        box_.write("files/b.json", documentJson(documentOf(2)));
        box_.write("bad.json", "{");
        model_.files = {{"a.json", 1}, {"b.json", 2}};
        startWithArguments();
    }

    /// Returns what it did.
    std::string act() {
        constexpr std::array<std::pair<const char*, void (Session::*)()>, 17> kActions{{
            {"edit", &Session::edit},
            {"edit", &Session::edit},
            {"edit", &Session::edit},
            {"look", &Session::look},
            {"undo", &Session::undo},
            {"undo", &Session::undo},
            {"redo", &Session::redo},
            {"open", &Session::open},
            {"open", &Session::open},
            {"open a bad file", &Session::openBadFile},
            {"paste", &Session::paste},
            {"open an earlier state", &Session::openEarlierState},
            {"save", &Session::save},
            {"save as", &Session::saveAs},
            {"discard", &Session::discard},
            {"restart", &Session::restart},
            {"start with arguments", &Session::startWithArguments},
        }};
        const auto [name, action] = kActions[random_.below(kActions.size())];
        (this->*action)();
        model_.owed.erase(model_.work());  // It is on show, so the user has it back.
        return name;
    }

    void check() {
        const Editor& editor = window()->editor();
        REQUIRE(editor.document().recipe.seed == model_.work());
        REQUIRE(editor.file().filename() == model_.opening().file);
        REQUIRE(editor.unsaved() == model_.unsaved());
        REQUIRE(editor.canUndo() == (model_.at > 0));
        REQUIRE(editor.canRedo() == (model_.at + 1 < model_.steps.size()));
        REQUIRE(window()->faults().empty());
        REQUIRE(filesOnDisk() == model_.files);
    }

    /// It writes the waiting states out, so it is not called after each action.
    void checkNothingIsLost() {
        std::set<Work> lost = model_.owed;
        for (const StoredState& stored : window()->earlierStates())
            lost.erase(stored.state.document.recipe.seed);
        CAPTURE(lost);
        REQUIRE(lost.empty());
        REQUIRE(box_.listing() == "bad.json files state");
    }

private:
    TestBench& window() { return *window_; }
    std::filesystem::path pathOfFile(const std::string& name) const { return box_ / ("files/" + name); }

    std::map<std::string, Work> filesOnDisk() const {
        std::map<std::string, Work> files;
        for (const auto& entry : std::filesystem::directory_iterator(box_ / "files")) {
            constexpr std::string_view kKey = R"("seed": )";
            const std::string name = entry.path().filename().string();
            const std::string text = box_.read("files/" + name);
            files[name] = std::stoul(text.substr(text.find(kKey) + kKey.size()));
        }
        return files;
    }

    void edit() {
        const Work work = ++newestWork_;
        window().perform([work](Workbench& bench) {
            bench.edit([work](Document& document) { document.recipe.seed = work; });
        });
        model_.push({work, model_.steps[model_.at].opening});
    }

    void look() {
        window().perform([](Workbench& bench) {
            bench.edit([](Document& document) {
                document.view.layers.show(Layer::Grid, !document.view.layers.shows(Layer::Grid));
            });
        });
    }

    void undo() {
        window().perform(&Workbench::undo);
        if (model_.at > 0) model_.goTo(model_.at - 1);
    }

    void redo() {
        window().perform(&Workbench::redo);
        if (model_.at + 1 < model_.steps.size()) model_.goTo(model_.at + 1);
    }

    void open() {
        const auto [name, work] =
            *std::next(model_.files.begin(), random_.below(static_cast<int>(model_.files.size())));
        window().perform([path = pathOfFile(name)](Workbench& bench) { bench.open(path); });
        model_.open(work, {name, {}});
    }

    void openBadFile() {
        window().perform([path = box_ / "bad.json"](Workbench& bench) { bench.open(path); });
        REQUIRE(window()->notice.isError);
    }

    void paste() {
        const Work work = ++newestWork_;
        window().perform([work](Workbench& bench) { bench.paste(documentJson(documentOf(work))); });
        model_.open(work, {});
    }

    void openEarlierState() {
        const std::vector<StoredState> states = window()->earlierStates();
        if (states.empty()) return;
        const Document document = states[random_.below(static_cast<int>(states.size()))].state.document;
        window().perform([document](Workbench& bench) { bench.openUnnamed(document); });
        model_.open(document.recipe.seed, {});
    }

    /// As Ctrl+S does, it writes to the workbench's own file, and asks for a name only if there is none.
    void save() {
        const std::filesystem::path file = window()->editor().file();
        if (file.empty()) return saveAs();
        window().perform([file](Workbench& bench) { bench.save(file); });
        model_.files.at(model_.opening().file) = model_.work();
    }

    void saveAs() {
        const std::string name = cat(static_cast<char>('a' + random_.below(4)), ".json");
        window().perform([path = pathOfFile(name)](Workbench& bench) { bench.save(path); });
        model_.opening().file = name;
        model_.files[name] = model_.work();
    }

    void discard() {
        window().perform(&Workbench::discardChanges);
        if (const std::optional<Work> saved = model_.saved()) model_.open(*saved, model_.opening());
    }

    void restart() {
        window_.reset();
        window_ = std::make_unique<TestBench>(resume(box_ / "state"), box_ / "state");
        model_.start(model_.work(), model_.opening());
    }

    void startWithArguments() {
        const Work work = ++newestWork_;
        window_.reset();
        window_ = std::make_unique<TestBench>(startWith(givenState(documentOf(work)), box_ / "state"),
                                              box_ / "state");
        model_.start(work, {"", work});
    }

    Sandbox box_;
    Random random_;
    Work newestWork_ = 100;
    Model model_;
    std::unique_ptr<TestBench> window_;
};

}  // namespace

TEST_CASE("whatever the user does, only named files are written and no unsaved work is lost") {
    constexpr int kActions = 48;  // Each can leave one state, and the folder keeps 50.
    const uint32_t sessions = trials(40);
    for (uint32_t seed = 0; seed < sessions; ++seed) {
        Session session(seed);
        std::string steps;
        for (int action = 1; action <= kActions; ++action) {
            steps += session.act() + "; ";
            CAPTURE(seed, steps);
            session.check();
            if (action % 8 == 0) session.checkNothingIsLost();
        }
    }
}

}  // namespace wrn::test
