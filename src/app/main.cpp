#include <cstdio>

#include "app/main_loop.hpp"
#include "app/state/conflicts.hpp"
#include "app/state/source_edits.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "options/layer_table.hpp"
#include "options/source_arguments.hpp"
#include "sources/file_list.hpp"
#include "sources/map_files.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

struct Arguments {
    RecipeArguments recipe;
    SourceArguments source;
    std::optional<std::string> file;
    std::optional<std::string> style;
    std::optional<std::string> tileset;
    std::optional<std::string> terrains;
    std::optional<std::string> layers;
    std::optional<std::string> tab;
    std::optional<std::string> workspace;
    std::optional<std::string> screenshot;
    std::optional<std::string> size;
    std::optional<std::string> scale;
};

/// Nothing if the command line only asked for help or the version.
std::optional<Arguments> parse(int argc, char** argv) {
    Arguments arguments;
    const auto program = makeProgram(
        "warren", "A workbench for tuning dungeon generators. Without a recipe, it opens as it was left.");
    addTextFlag(*program, "file", "FILE",
                "A recipe, a map's JSON or a PNG that Warren wrote, or a file or folder of other maps.",
                arguments.file);
    addTextFlag(*program, "--style,--look", "NAME", "Draw the maps in flat, ink or stone.", arguments.style);
    addTextFlag(*program, "--tileset", "FILE.tsx", "Draw the stone look with this Tiled tileset.",
                arguments.tileset);
    addTextFlag(*program, "--terrains", "FLOOR,WALL", "The tileset's terrains for floor and wall.",
                arguments.terrains);
    addNamesFlag(*program, "--layers", cat("Show these: ", join(namesOf(layers()), ", "), '.'),
                 arguments.layers);
    addTextFlag(*program, "--workspace", "NAME", "Open tune or design.", arguments.workspace);
    addTextFlag(*program, "--tab", "NAME",
                "Open population, scatter, sweep, gallery, search, tune, replay, rooms or none.",
                arguments.tab);
    addTextFlag(*program, "--screenshot", "OUT.png",
                "Save a picture of the window and exit. Needs no display.", arguments.screenshot);
    addTextFlag(*program, "--size", "WxH", "The window's size in points (default 1600x900).", arguments.size);
    addTextFlag(*program, "--scale", "N", "Pixels for each point, from 1 to 4 (default: the display's).",
                arguments.scale);
    addSourceFlags(*program, arguments.source);
    addRecipeFlags(*program, arguments.recipe, true);
    if (!parseArguments(*program, argc, argv)) return std::nullopt;
    if (arguments.file && holdsOnlyTiles(pathOf(*arguments.file))) {
        arguments.source.maps.push_back(*arguments.file);
        arguments.file.reset();
    }
    arguments.source.requireUsed();
    if (arguments.file && arguments.recipe.file)
        throw BadInput("give the recipe as FILE or with --recipe, not both");
    if (arguments.file) arguments.recipe.file = arguments.file;
    return arguments;
}

Window::Options windowOptions(const Arguments& arguments) {
    Window::Options options{.size = {}, .scale = 0, .hidden = arguments.screenshot.has_value()};
    if (arguments.size) {
        const std::vector<std::string> sides = split(canonical(*arguments.size), 'x');
        if (sides.size() != 2)
            throw BadInput(cat("--size must look like 1600x900, not ", inQuotes(*arguments.size)));
        options.size = Point{static_cast<int>(parseInteger("the width of --size", sides[0], 640, 16'384)),
                             static_cast<int>(parseInteger("the height of --size", sides[1], 480, 16'384))};
    }
    if (arguments.scale) {
        options.scale = static_cast<float>(parseNumber(*arguments.scale).value_or(0));
        if (options.scale < 1 || options.scale > 4)
            throw BadInput(cat("--scale must be from 1 to 4, not ", inQuotes(*arguments.scale)));
    }
    return options;
}

/// The document that the arguments describe, or the welcome if they describe none.
WindowState stateGiven(const RecipeArguments& arguments) {
    const Document document = arguments.empty() ? welcomeDocument() : arguments.document();
    requireShowable(document.recipe, Voice::Names);
    if (!arguments.file) return {document, {.saved = document}};
    const std::filesystem::path path = pathOf(*arguments.file);
    // A pipe can be read only once, and is no place to save to.
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return {document};
    return {document, Source::of(path, loadDocument(path))};
}

void layFlagsOver(SourceChoice& stored, const SourceChoice& typed, bool setsTimeout) {
    if (setsTimeout) stored.timeoutSeconds = typed.timeoutSeconds;
    if (typed.reading != MapReading()) stored.reading = typed.reading;
    for (const auto& setting : typed.settings) {
        std::erase_if(stored.settings,
                      [&](const auto& old) { return canonical(old.first) == setting.first; });
        stored.settings.insert(setting);
    }
}

/// Gives the files and the program of the command line a pane each. One that the recipe's file has already
/// keeps its pane and its values. The recipe has a pane beside them only if a flag describes it.
std::vector<SourceChoice> addSourcesGiven(const Arguments& arguments, Document& document) {
    std::vector<SourceChoice> typed = arguments.source.choices();
    for (SourceChoice& choice : typed) {
        if (choice.isProgram()) requirePlainCommand(choice.command);
        if (!choice.isProgram()) listMapFiles(choice.paths);  // A slip is told before the window opens.
        choice = anchored(choice);
        const auto isSame = [&](const SourceChoice& other) {
            return other.paths == choice.paths && other.command == choice.command &&
                   other.folder == choice.folder;
        };
        for (SourceChoice& stored : document.view.sources) {
            if (isSame(stored)) layFlagsOver(stored, choice, arguments.source.timeout.has_value());
        }
        if (std::ranges::any_of(document.view.sources, isSame)) continue;
        const RecipeArguments& recipe = arguments.recipe;
        const auto isShared = [](const auto& entry) { return countsOutside(*entry.first); };
        if (!recipe.preset && !recipe.file && recipe.compare.empty() &&
            std::ranges::all_of(recipe.values, isShared))
            document.view.sourcesOnly = true;
        addSource(document, choice, 0);
    }
    return typed;
}

std::optional<Look> lookGiven(const Arguments& arguments) {
    if (!arguments.style) return arguments.tileset ? std::optional(Look::Stone) : std::nullopt;
    if (const std::optional<Look> look = findLook(*arguments.style)) return look;
    const std::vector<std::string> known(kLookNames.begin(), kLookNames.end());
    throw BadInput(unknownName("style", *arguments.style, known));
}

std::optional<TilesetChoice> tilesetGiven(const Arguments& arguments) {
    if (arguments.terrains && !arguments.tileset) throw BadInput("--terrains needs --tileset");
    if (!arguments.tileset) return std::nullopt;
    TilesetChoice choice = firstChoiceIn(pathOf(*arguments.tileset));
    if (arguments.terrains) {
        const std::vector<std::string> names = split(*arguments.terrains, ',');
        if (names.size() != 2)
            throw BadInput(cat("--terrains must look like Floor,Wall, not ", inQuotes(*arguments.terrains)));
        choice = {choice.file, std::string(trimmed(names[0])), std::string(trimmed(names[1]))};
    }
    readTileset(pathOf(choice.file), choice.floor, choice.wall);  // A fault is told before the window opens.
    return choice;
}

/// It is static so that it writes what is waiting on every way out. Xlib calls `exit` when the display goes
/// away, and then no local destructor runs.
StateWriter& stateWriter() {
    static StateWriter writer(stateFolder(), Window::wake);
    return writer;
}

void run(const Arguments& arguments) {
    const Window::Options options = windowOptions(arguments);
    Start start{arguments.recipe.empty() && !arguments.source.empty() ? WindowState()
                                                                      : stateGiven(arguments.recipe)};
    const std::vector<SourceChoice> typed = addSourcesGiven(arguments, start.state.document);
    if (!typed.empty() && !arguments.recipe.file) start.state.source.saved = start.state.document;
    const std::optional<Look> look = lookGiven(arguments);
    const std::optional<TilesetChoice> tileset = tilesetGiven(arguments);
    std::optional<Layers> layers;
    if (arguments.layers) layers.emplace(split(*arguments.layers, ','));
    std::optional<Tab> tab;
    if (arguments.tab) tab = tabNamed(*arguments.tab);
    std::optional<Mode> mode;
    if (arguments.workspace) mode = modeNamed(*arguments.workspace);
    if (mode && tab && !hasTab(*mode, *tab))
        throw BadInput(
            cat("the ", nameOf(*mode), " workspace has no ", nameOf(*tab), " tab; leave out --workspace"));
    returnConsole();
    Window window(options);

    // A screenshot depends on its arguments alone, and leaves the stored states as they are.
    if (!arguments.screenshot)
        start = arguments.recipe.empty() && typed.empty() ? resume(stateFolder())
                                                          : startWith(start.state, stateFolder());
    start.typedSources = typed;
    Preferences& preferences = start.state.preferences;
    if (tab && !mode && !hasTab(preferences.mode, *tab))
        mode = hasTab(Mode::Tune, *tab) ? Mode::Tune : Mode::Design;
    View& view = start.state.document.view;
    if (mode) preferences.switchTo(*mode, view.layers, view.look);
    if (tab) preferences.showTab(*tab);
    if (look) {
        preferences.followLook(view.look, *look);
        setLook(view, preferences.mode, *look);
    }
    if (tileset) view.tileset = tileset;
    if (layers) view.layers = *layers;
    // The first release's lists of layers say nothing of tags, and must still give a file that it opens.
    if (layers && view.look == Look::Flat) view.layers.show(Layer::Tags);

    Workbench bench(std::move(start), Window::wake, arguments.screenshot ? nullptr : &stateWriter());
    if (!arguments.screenshot) return runWindow(window, bench);
    takeScreenshot(bench, options.size.value_or(Point{1600, 900}), std::max(1.F, options.scale),
                   pathOf(*arguments.screenshot));
}

}  // namespace
}  // namespace wrn

int main(int argc, char** argv) {
    wrn::prepareStandardStreams();
    wrn::borrowConsole();
    try {
        if (const auto arguments = wrn::parse(argc, argv)) wrn::run(*arguments);
        return 0;
    } catch (const std::exception& error) {
        if (wrn::borrowConsole()) {
            std::fprintf(stderr, "warren: %s\n", error.what());
        } else {
            wrn::showErrorBox(error.what());
        }
        return 2;
    }
}
