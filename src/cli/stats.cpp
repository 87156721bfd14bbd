#include <fmt/core.h>

#include "cli/input.hpp"
#include "core/text.hpp"
#include "explore/statistics.hpp"
#include "export/csv.hpp"
#include "serial/json.hpp"
#include "system/files.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

/// CSV rows are printed in blocks of about this size, since each `print` flushes.
constexpr size_t kBytesPerPrint = 1 << 16;

struct Variant {
    Overrides overrides;
    std::string label;
    Verdict verdict;
    std::vector<Tally> tallies;  ///< By metric.
};

Survey planSurvey(const Options& options, const Subjects& subjects) {
    if (options.chained && subjects.choice)
        throw BadInput("--chained is for Warren's generators; leave it out");
    Survey survey{.sources = {},
                  .metrics = {},
                  .rules = subjects.document.rules,
                  .seeds = {subjects.count(options, kUsualSurveyCount), options.chained},
                  .threads = static_cast<int>(options.threads)};
    for (const Overrides& variant : subjects.variants)
        survey.sources.emplace_back(subjects.source.with(variant)).requireUsable(survey.rules);
    for (const std::string& name : split(options.metrics.value_or(""), ',')) {
        const Metric& metric = metricNamed(name);
        const auto hasIt = [&](const MapSource& source) { return source.meets(metric.applies); };
        if (std::ranges::none_of(survey.sources, hasIt))
            throw BadInput(survey.sources[0].whyNot(metric).value_or(""));
        survey.metrics.push_back(&metric);
    }
    if (survey.metrics.empty()) survey.metrics = usualMetrics(survey.sources);
    return survey;
}

/// Says where the maps of a report came from. It never holds a command.
Json originJson(const Subjects& subjects) {
    const MapSource& source = subjects.source;
    if (!subjects.choice) return {{"recipe", recipeJson(subjects.document.recipe)}};
    if (source.isFiles()) return {{"maps", subjects.choice->paths}};
    return {{"program", {{"seed", source.seed()}, {"parameters", overridesJson(source.values())}}}};
}

void warnOfRepeatedSeeds(const Survey& survey) {
    long long period = kMaxSeedCount;
    for (const MapSource& source : survey.sources) period = std::min(period, survey.seeds.period(source));
    if (period >= survey.seeds.count) return;
    say(cat("warning: chained seeds repeat after ", period,
            " maps, so some maps count more than once; lower --count, leave out --chained, or make attempts "
            "odd"));
}

std::string jsonReport(const Subjects& subjects, const Survey& survey, const std::vector<Variant>& variants,
                       bool complete) {
    Json report{{"format", "warren-stats"}, {"version", kFormatVersion}};
    report.update(originJson(subjects));
    report.update({{"count", variants[0].verdict.count()}, {"complete", complete}});
    for (const Variant& variant : variants) {
        Json summaries = Json::object();
        for (size_t i = 0; i < survey.metrics.size(); ++i) {
            if (const std::optional<Summary> s = variant.tallies[i].summary()) {
                summaries[std::string(survey.metrics[i]->name)] = {{"mean", s->mean},
                                                                   {"sd", s->sd},
                                                                   {"min", numberJson(s->min)},
                                                                   {"p5", numberJson(s->p5)},
                                                                   {"median", numberJson(s->median)},
                                                                   {"p95", numberJson(s->p95)},
                                                                   {"max", numberJson(s->max)},
                                                                   {"min_seed", s->minSeed},
                                                                   {"max_seed", s->maxSeed}};
                if (survey.hasFiles()) {
                    summaries.back().update({{"min_file", subjects.source.nameOf(s->minSeed)},
                                             {"max_file", subjects.source.nameOf(s->maxSeed)}});
                }
            }
        }
        report["variants"].push_back({{"label", variant.label},
                                      {"overrides", overridesJson(variant.overrides)},
                                      {"failed", variant.verdict.failed()},
                                      {"passed", variant.verdict.passed()},
                                      {"metrics", summaries}});
    }
    return jsonText(report) + '\n';
}

std::string tableReport(const Survey& survey, const Variant& variant) {
    const Verdict& verdict = variant.verdict;
    const bool ofFiles = survey.hasFiles();
    const auto nameOfMap = [&](uint32_t seed) {
        return ofFiles ? textOf(pathOf(survey.sources[0].nameOf(seed)).filename()) : cat(seed);
    };
    std::string heading = cat(variant.label, ": ", counted(verdict.count(), ofFiles ? "map" : "seed"));
    if (verdict.failed() > 0)
        heading += cat(", ", verdict.failed(), ofFiles ? " unreadable" : " without a map");
    if (verdict.hasRules())
        heading += fmt::format(", {} meet the rules ({})", verdict.passed(), verdict.passText());

    std::vector<std::vector<std::string>> rows{split(
        cat("metric,mean,sd,min,p5,median,p95,max,", ofFiles ? "min file,max file" : "min seed,max seed"),
        ',')};
    for (size_t i = 0; i < survey.metrics.size(); ++i) {
        const std::optional<Summary> s = variant.tallies[i].summary();
        if (!s) continue;
        const Metric& metric = *survey.metrics[i];
        const auto value = [&](double number) { return fmt::format("{:.{}f}", number, metric.decimals); };
        rows.push_back({std::string(metric.name), fmt::format("{:.3f}", s->mean),
                        fmt::format("{:.{}f}", s->sd, std::max(2, metric.decimals)), value(s->min),
                        value(s->p5), value(s->median), value(s->p95), value(s->max), nameOfMap(s->minSeed),
                        nameOfMap(s->maxSeed)});
    }
    return cat(heading, '\n', tableText(rows));
}

/// Says what stands in the way of each variant that falls short.
Exit checkPassRates(const std::vector<Variant>& variants, double minimum) {
    Exit result = Exit::Done;
    for (const Variant& variant : variants) {
        const Verdict& verdict = variant.verdict;
        if (verdict.passPercent() < minimum) {
            say(fmt::format("{}: {} pass, below --min-pass {}; {}", variant.label, verdict.passText(),
                            minimum, verdict.obstacle()));
        } else if (verdict.passed() == 0) {
            say(cat(variant.label, ": nothing passes; ", verdict.obstacle()));
        }
        if (verdict.passPercent() < minimum || verdict.failed() == verdict.count()) result = Exit::Unmet;
    }
    return result;
}

}  // namespace

Exit runStats(const Options& options) {
    const std::string format = options.formatAmong("table json csv");
    const double minimum = options.minimumPass();
    Subjects subjects = subjectsOf(options);
    // The check is of the recipe that a game gets, not of the panes that were open when it was saved.
    if (options.minPass && options.recipe.compare.empty()) subjects.variants.assign(1, {});
    const Survey survey = planSurvey(options, subjects);
    warnOfRepeatedSeeds(survey);
    std::vector<Variant> variants;
    variants.reserve(subjects.variants.size());
    for (const Overrides& overrides : subjects.variants) {
        variants.push_back({overrides, subjects.labelOf(overrides),
                            Verdict(survey.rulesOf(variants.size()), subjects.source),
                            std::vector<Tally>(survey.metrics.size())});
    }

    const bool perSeed = format == "csv";
    std::string text = perSeed ? sampleCsvHeader(survey) : "";
    ProgressBar progress;
    const bool complete = runSurvey(survey, options.cancel, [&](const Sample& sample) {
        Variant& variant = variants[sample.variant];
        variant.verdict.add(sample);
        reportBadFile(subjects.source, sample, progress);
        if (variant.verdict.failed() == 1 && !sample.made && subjects.choice && !survey.hasFiles())
            say(cat("seed ", sample.seed, ": ", sample.failure));
        if (perSeed) {
            text += sampleCsvRow(survey, variant.label, sample);
        } else {
            for (size_t i = 0; i < sample.values.size(); ++i)
                variant.tallies[i].add(sample.values[i], sample.seed);
        }
        if (text.size() > kBytesPerPrint) {
            if (isTerminal(stdout)) progress.clear();
            print(std::exchange(text, {}));
        }
        progress.show(sample.index + 1, survey.seeds.count);
        return true;
    });
    progress.clear();

    if (format == "json") text = jsonReport(subjects, survey, variants, complete);
    if (format == "table") {
        for (const Variant& variant : variants)
            text += cat(text.empty() ? "" : "\n", tableReport(survey, variant));
    }
    print(text);
    return complete ? checkPassRates(variants, minimum) : Exit::Interrupted;
}

}  // namespace wrn
