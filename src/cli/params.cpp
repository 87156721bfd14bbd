#include <algorithm>

#include "cli/input.hpp"
#include "core/text.hpp"
#include "options/layer_table.hpp"
#include "parameters/presets.hpp"
#include "serial/design_json.hpp"
#include "serial/json.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

using Rows = std::vector<std::vector<std::string>>;

Rows parameterRows() {
    Rows rows{{"parameter", "default", "accepts", "applies to", "meaning"}};
    for (const Parameter& p : parameters()) {
        rows.push_back({cat(p.name), p.text(p.defaultValue()), p.accepted(), p.applies.text(), cat(p.help)});
    }
    return rows;
}

Rows metricRows() {
    Rows rows{{"metric", "applies to", "outside maps", "meaning"}};
    for (const Metric& m : metrics()) {
        rows.push_back({cat(m.name), m.applies.text(), m.applies.testOutside != nullptr ? "yes" : "no",
                        cat(m.help, !m.onRequest     ? ""
                                    : m.usualOutside ? " Measured only when named, or for outside maps."
                                                     : " Measured only when named.")});
    }
    return rows;
}

/// The names in one list of a design, after a semicolon, or nothing for an empty list.
template <class Entries, class Name>
std::string listText(std::string_view key, const Entries& entries, Name name) {
    std::vector<std::string> names;
    for (const auto& entry : entries) {
        if (std::ranges::count(names, name(entry)) == 0) names.push_back(name(entry));
    }
    return names.empty() ? "" : cat("; ", key, ": ", join(names, ", "));
}

std::string listsText(const Design& design) {
    return cat(
        listText("shapes", design.shapes, [](const Shape& shape) { return shape.name(); }),
        listText("drawn_shapes", design.drawnShapes, [](const std::string& name) { return name; }),
        listText("special_rooms", design.specialRooms, [](const SpecialRoom& room) { return room.tag; }),
        listText("pins", design.pins,
                 [](const Pin& pin) { return cat('(', pin.area.x, ", ", pin.area.y, ')'); }),
        listText(
            "spawns", design.spawns,
            [](const Spawn& spawn) { return spawn.name.empty() ? cat(nameOf(spawn.kind)) : spawn.name; }),
        listText("bands", design.bands,
                 [](const Band& band) { return cat(band.name, " from floor ", band.from); }));
}

Rows presetRows() {
    Rows rows{{"preset", "meaning", "differs from the defaults in"}};
    for (const Preset& preset : presets()) {
        const Overrides changes = differences({}, preset.recipe);
        rows.push_back(
            {cat(preset.name), cat(preset.help),
             cat(changes.empty() ? "nothing" : changes.label(), listsText(*preset.recipe.design))});
    }
    return rows;
}

Rows layerRows() {
    Rows rows{{"layer", "meaning"}};
    for (const LayerInfo& layer : layers()) rows.push_back({cat(layer.name), cat(layer.help)});
    return rows;
}

std::string leftAligned(const Rows& rows) {
    return tableText(rows, rows[0].size());
}

std::string markdown(std::string_view title, Rows rows) {
    for (size_t i = 1; i < rows.size(); ++i) rows[i][0] = cat('`', rows[i][0], '`');
    rows.insert(rows.begin() + 1, std::vector<std::string>(rows[0].size(), "---"));
    std::string text = cat("\n## ", title, "\n\n");
    for (const auto& row : rows) text += cat("| ", join(row, " | "), " |\n");
    return text;
}

Json parameterJson(const Parameter& p) {
    constexpr std::array kTypes{"integer", "choice", "boolean"};  // By ValueType.
    Json json{{"name", p.name},
              {"flag", p.flag()},
              {"type", kTypes[static_cast<size_t>(p.field.type)]},
              {"default", valueJson(p, p.defaultValue())}};
    if (p.field.type == ValueType::Integer) json.update({{"min", p.range.min}, {"max", p.range.max}});
    if (p.field.type == ValueType::Choice) json["values"] = namesOf(p.choices);
    json.update({{"applies", p.applies.text()}, {"help", p.help}});
    return json;
}

Json referenceJson() {
    Json json{{"format", "warren-params"}, {"version", kFormatVersion}};
    for (const Parameter& parameter : parameters()) json["parameters"].push_back(parameterJson(parameter));
    for (const Metric& m : metrics()) {
        json["metrics"].push_back({{"name", m.name},
                                   {"applies", m.applies.text()},
                                   {"on_request", m.onRequest},
                                   {"outside", m.applies.testOutside != nullptr},
                                   {"help", m.help}});
    }
    for (const Preset& p : presets()) {
        json["presets"].push_back({{"name", p.name},
                                   {"help", p.help},
                                   {"overrides", overridesJson(differences({}, p.recipe))},
                                   {"design", designJson(p.recipe)}});
    }
    return json;
}

void printProgramParameters(const MapSource& source, std::string_view format) {
    if (format == "json")
        throw BadInput("a program's parameters as JSON are its own first line; leave out --format");
    Rows rows{{"parameter", "default", "accepts", "meaning"}};
    for (const Parameter* p : source.parameters())
        rows.push_back({cat(p->name), p->text(p->defaultValue()), p->accepted(), cat(p->help)});
    print(format == "table" ? leftAligned(rows) : markdown("Parameters", rows));
}

}  // namespace

Exit runParams(const Options& options) {
    const std::string format = options.formatAmong("table json markdown");
    if (options.source.program) {
        printProgramParameters(subjectsOf(options).source, format);
    } else if (format == "json") {
        print(jsonText(referenceJson()) + '\n');
    } else if (format == "table") {
        print(cat(leftAligned(parameterRows()), '\n', leftAligned(metricRows()), '\n',
                  leftAligned(presetRows())));
    } else {
        print(cat(
            "# Reference\n\nMade by `warren-cli params --format markdown`. A parameter has one name: "
            "`room_width_min` in JSON,\n`--compare` and `--free`, and `--room-width-min` as a flag. "
            "One that does not apply is kept and has no effect;\na metric that does not apply is absent.\n",
            markdown("Parameters", parameterRows()), markdown("Metrics", metricRows()),
            markdown("Presets", presetRows()), markdown("Layers", layerRows())));
    }
    return Exit::Done;
}

}  // namespace wrn
