#include "export/csv.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"

namespace wrn {

std::string csvField(std::string_view text) {
    const bool formula = text.find_first_of("=+-@\t\r") == 0;
    if (!formula && text.find_first_of(",\"\r\n") == std::string_view::npos) return std::string(text);
    std::string field = formula ? "\"'" : "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

std::string tileNumbers(const Tiles& tiles, int offset, std::string_view rowBreak) {
    std::string text;
    forEachTile(tiles.bounds(), [&](Point p) {
        if (p != Point()) text += p.x == 0 ? rowBreak : ",";
        text += static_cast<char>('0' + offset + static_cast<int>(tiles[p]));
    });
    return text;
}

std::string sampleCsvHeader(const Survey& survey) {
    std::string header = "variant,seed,failed,passed";
    for (const Metric* metric : survey.metrics) header += cat(',', metric->name);
    return header + (survey.hasFiles() ? ",file\n" : "\n");
}

std::string sampleCsvRow(const Survey& survey, std::string_view variantLabel, const Sample& sample) {
    std::string row =
        fmt::format("{},{},{:d},{:d}", csvField(variantLabel), sample.seed, !sample.made, sample.passed);
    for (const double value : sample.values) row += std::isnan(value) ? "," : fmt::format(",{}", value);
    const MapSource& source = survey.sources[sample.variant];
    if (survey.hasFiles()) row += ',' + (source.isFiles() ? csvField(source.nameOf(sample.seed)) : "");
    return row + '\n';
}

std::string populationCsv(const Population& population, std::span<const std::string> labels) {
    std::string text = sampleCsvHeader(population.survey);
    for (size_t i = 0; i < population.size(); ++i) {
        for (size_t v = 0; v < labels.size(); ++v) {
            const Population::Variant& variant = population.variants.at(v);
            if (i >= variant.seeds.size()) continue;
            std::vector<double> values;
            values.reserve(variant.columns.size());
            for (const std::vector<double>& column : variant.columns) values.push_back(column[i]);
            text += sampleCsvRow(population.survey, labels[v],
                                 {0, v, variant.seeds[i], variant.made[i], variant.passed[i], values, {}});
        }
    }
    return text;
}

std::string sweepCsv(const Sweep& sweep, std::span<const std::string> labels) {
    const Parameter& parameter = *sweep.request.parameter;
    const std::vector<const Metric*>& measured = sweep.request.survey.metrics;
    std::string text = cat("variant,", csvField(parameter.name), ",count,failed,passed");
    if (!measured.empty()) text += fmt::format(",{0}_mean,{0}_p5,{0}_p95", measured[0]->name);
    for (const Sweep::Stop& stop : sweep.stops) {
        for (size_t v = 0; v < labels.size(); ++v) {
            const Verdict& verdict = stop.verdicts.at(v);
            text += fmt::format(
                "\n{},{},{},{},{}", csvField(labels[v]),
                parameter.choices.empty() ? parameter.text(stop.value) : csvField(parameter.text(stop.value)),
                verdict.count(), verdict.failed(), verdict.passed());
            const std::optional<Summary>& s = stop.summaries[v];
            if (!measured.empty()) text += s ? fmt::format(",{},{},{}", s->mean, s->p5, s->p95) : ",,,";
        }
    }
    return text + '\n';
}

}  // namespace wrn
