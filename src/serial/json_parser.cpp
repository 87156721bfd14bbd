// Reads JSON within the limits of a recipe.
#include <istream>
#include <set>

#include "core/text.hpp"
#include "serial/design_json.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"

namespace wrn {
namespace {

/// Feeds text to the parser and can look back at it, because the parser reports a number's value but not how
/// it was typed.
class Source : public std::streambuf {
public:
    explicit Source(std::string_view text) {
        char* first = const_cast<char*>(text.data());  // setg takes no const, though nothing is written.
        setg(first, first, first + text.size());
    }

    /// The number just parsed. The parser has read one character past it.
    std::string lastNumber() const {
        const std::string_view before(eback(), gptr() - eback() - 1);
        return std::string(before.substr(before.find_last_not_of("0123456789+-.eE") + 1));
    }
};

/// The parser's callback. It refuses repeated keys and excessive sizes, which the parser would accept, and
/// returns false for the values that are to be skipped.
class Guard {
public:
    Guard(const Source& source, Decimals decimals) : source_(&source), decimals_(decimals) {}

    bool operator()(int depth, Json::parse_event_t event, Json& parsed) {
        using Event = Json::parse_event_t;
        if (depth >= kMaxDepth) throw BadInput(cat("the JSON is nested more than ", kMaxDepth, " deep"));
        if (depth == 1 && event == Event::key) beginTopKey(canonical(parsed.get_ref<const std::string&>()));
        if (depth > 1 && skipping_) return false;

        if (event == Event::key) {
            takeKey(depth, parsed.get_ref<const std::string&>());
        } else if (event != Event::object_end && event != Event::array_end) {
            takeValue(depth, event != Event::value);
        }
        countValue();
        if (decimals_ == Decimals::AsTyped && depth > 0 && parsed.is_number_float())
            parsed = source_->lastNumber();
        return true;
    }

private:
    static constexpr int kMaxDepth = 32;
    /// Of an object, and of a list in a design. The parser takes time in the square of this.
    static constexpr size_t kMaxEntries = 1000;
    static constexpr int kMaxValues = 50'000;
    /// A design with every list at its limit, in the base and in every band, has about 3.4 million.
    static constexpr int kMaxDesignValues = 4'000'000;

    /// The object or list that is open at one depth.
    struct Open {
        std::set<std::string> keys;
        std::string lastKey;        ///< In canonical form. It stays empty where the keys are names.
        bool keysAreNames = false;  ///< Of shapes or marks. These are the user's text, so `B` is not `b`.
        size_t entries = 0;
    };

    void takeKey(int depth, const std::string& key) {
        Open& object = open_[depth];
        if (!object.keysAreNames) object.lastKey = canonical(key);
        if (object.keys.size() == kMaxEntries)
            throw BadInput(cat("an object is limited to ", kMaxEntries, " keys"));
        if (!object.keys.insert(object.keysAreNames ? key : object.lastKey).second)
            throw BadInput(cat("the key ", inQuotes(key), " is given twice; keep one"));
        if (depth == recipeDepth() || depth == 1) inDesign_ = isDesignKey(object.lastKey);
    }

    void takeValue(int depth, bool opens) {
        Open& parent = open_[depth];
        if (++parent.entries > kMaxEntries && inDesign_) {
            throw BadInput(cat(open_[recipeDepth()].lastKey, " has a list of more than ", kMaxEntries,
                               " entries, which is past every limit; shorten it"));
        }
        if (!opens) return;
        open_[depth + 1] = {};
        open_[depth + 1].keysAreNames =
            inDesign_ && (parent.lastKey == "shapes" || parent.lastKey == "marks");
    }

    void countValue() {
        if (inDesign_ && ++designValues_ > kMaxDesignValues)
            throw BadInput(cat("a design is limited to ", kMaxDesignValues, " values"));
        if (!inDesign_ && ++values_ > kMaxValues)
            throw BadInput(cat("a recipe is limited to ", kMaxValues, " values"));
    }

    /// The depth of the recipe's own keys.
    int recipeDepth() const { return open_[1].lastKey == "recipe" ? 2 : 1; }

    /// Decides whether to skip what is inside a key at the top of the file. Of a map or a report, which has a
    /// `format` key, only the recipe is wanted, and the rest may be far past the limits. Warren writes
    /// `format` first, but another tool may have reordered the keys, so a map's long lists are skipped by
    /// name until it is seen.
    void beginTopKey(const std::string& key) {
        sawFormat_ = sawFormat_ || key == "format";
        skipping_ = sawFormat_ ? key != "recipe"
                               : key == "tiles" || key == "rooms" || key == "links" || key == "entities";
    }

    const Source* source_;
    Decimals decimals_;

    std::array<Open, kMaxDepth + 1> open_;
    int values_ = 0;
    int designValues_ = 0;
    bool inDesign_ = false;
    bool sawFormat_ = false;
    bool skipping_ = false;
};

}  // namespace

Json parseJson(std::string_view text, Decimals decimals) {
    if (text.size() > kMaxFileBytes)
        throw BadInput(cat("a recipe is limited to ", kMaxFileBytes >> 20, " MB"));
    if (text.find('\0') != std::string_view::npos)
        throw BadInput("this is not UTF-8 text; save the recipe as UTF-8");
    if (trimmed(text).empty()) throw BadInput("there is no recipe: the text is empty");
    if (trimmed(text).starts_with('<'))
        throw BadInput("this is XML; open the recipe, the map's JSON or a PNG that Warren wrote");
    try {
        Source source(text);
        return Json::parse(std::istream(&source), Guard(source, decimals), true, true);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        const bool hasSecondObject = what.ends_with("unexpected '{'; expected end of input");
        // The parser's message starts with an identifier in brackets, and may quote a very long token.
        constexpr size_t kMaxCauseBytes = 200;
        throw BadInput(cat("broken JSON: ", what.substr(what.find("] ") + 2, kMaxCauseBytes),
                           hasSecondObject ? "; of a batch of maps, open one line" : ""));
    }
}

}  // namespace wrn
