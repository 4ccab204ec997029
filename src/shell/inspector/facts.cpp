#include "shell/inspector/facts.hpp"

#include <algorithm>
#include <variant>

#include "base/overloaded.hpp"
#include "base/unicode.hpp"

namespace noripan::ui {
namespace {

int cells_changed(const Fact& before, const Fact& after) {
    int changed = 0;
    for (std::size_t y = 0; y < std::min(before.parts.size(), after.parts.size()); ++y) {
        const auto& was = std::get<std::string>(before.parts[y].value);
        const auto& is = std::get<std::string>(after.parts[y].value);
        for (std::size_t x = 0; x < std::min(was.size(), is.size()); ++x) {
            changed += was[x] != is[x] ? 1 : 0;
        }
    }
    return changed;
}

Facts facts_of_switches(const Switches& switches) {
    const auto [reveal, inspector, analysis] = switches.overlays;
    const auto [first_wins, second_wins, draws] = switches.tally;
    const Settings& settings = switches.settings;
    return {Fact::record("table", {{"assisted", switches.assisted},
                                   {"begun", switches.begun},
                                   {"paused", switches.paused},
                                   {"clock runs", switches.clock_runs},
                                   {"hint asked", switches.hint_asked},
                                   Fact::record("overlays", {{"reveal", reveal},
                                                             {"analysis", analysis},
                                                             {"inspector", inspector}}),
                                   Fact::record("tally", {{"first wins", first_wins},
                                                          {"second wins", second_wins},
                                                          {"draws", draws}})}),
            Fact::record(
                "window",
                {{"page", std::string(page_names[switches.page])},
                 {"panel open", switches.panel_open},
                 {"language", std::string(language_names[settings.language])},
                 {"theme", std::string(settings.theme ? theme_names[*settings.theme] : "desktop")},
                 {"scale", settings.scale.percent.value_or(0)},
                 {"sound", settings.sound},
                 {"animations", settings.animations},
                 {"draw always", settings.draw_always}})};
}

}  // namespace

std::string value_text(const Fact& fact) {
    const auto size_of = [&](Fact::Branch kind) {
        if (kind == Fact::Branch::rows && !fact.parts.empty()) {
            return fmt::format("{}×{}", std::get<std::string>(fact.parts.front().value).size(),
                               fact.parts.size());
        }
        return kind == Fact::Branch::list ? fmt::format("[{}]", fact.parts.size()) : "";
    };
    return std::visit(
        Overloaded{size_of, [](const auto& plain) { return fmt::format("{}", plain); }},
        fact.value);
}

const Fact* counterpart(const Fact& fact, std::size_t index, const Facts& others) {
    if (index < others.size() && others[index].name == fact.name) {
        return &others[index];
    }
    const auto found = std::ranges::find(others, fact.name, &Fact::name);
    return found != others.end() ? &*found : nullptr;
}

std::vector<std::string> changes_between(const Facts& before, const Facts& after) {
    std::vector<std::string> changes;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Fact& fact = after[index];
        const Fact* was = counterpart(fact, index, before);
        if (was == nullptr || *was == fact) {
            continue;
        }
        if (fact.value == Fact::Value(Fact::Branch::record)) {
            for (const std::string& inner : changes_between(was->parts, fact.parts)) {
                changes.push_back(fact.name + '.' + inner);
            }
        } else if (fact.value == Fact::Value(Fact::Branch::rows)) {
            changes.push_back(fmt::format("{} ×{}", fact.name, cells_changed(*was, fact)));
        } else {
            const std::string old = value_text(*was);
            changes.push_back(fmt::format("{} {} → {}", fact.name,
                                          old.empty() ? "-" : excerpt(old, 20),
                                          excerpt(value_text(fact), 20)));
        }
    }
    return changes;
}

Facts facts_of(const Table& table, const AnyMatch& position, const Snapshot& then) {
    Facts facts = position.inspect({});
    facts.insert(
        facts.end(),
        {{"setup", position.terms.setup},
         {"status", std::string(status_names[position.outcome().status])},
         {"turn", std::string(turn_names[position.turn()])},
         {"moves", fmt::format("{} / {}", then.kept + then.lost.size(), then.switches.history)}});
    if (table.info.seed) {
        facts.push_back({"seed", excerpt(*table.info.seed)});
    }
    std::ranges::move(facts_of_switches(then.switches), std::back_inserter(facts));
    return facts;
}

}  // namespace noripan::ui
