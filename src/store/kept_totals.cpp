#include "store/kept_totals.hpp"

#include <nlohmann/json.hpp>

#include "store/sql.hpp"

template <>
struct nlohmann::adl_serializer<std::optional<std::int64_t>> {
    static void to_json(json& to, std::optional<std::int64_t> from) {
        to = from ? json(*from) : json();
    }
    static void from_json(const json& from, std::optional<std::int64_t>& to) {
        to = from.is_null() ? std::nullopt : std::optional(from.get<std::int64_t>());
    }
};

template <>
struct nlohmann::adl_serializer<noripan::CalendarTime> {
    static void to_json(json& to, noripan::CalendarTime from) {
        to = from.time_since_epoch().count();
    }
    static void from_json(const json& from, noripan::CalendarTime& to) {
        to = noripan::CalendarTime(std::chrono::seconds(from.get<std::int64_t>()));
    }
};

namespace noripan {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Summary, games, wins, streak, best_streak, best_score, draws,
                                   assisted)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RankedGame, id, score, date)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DatedValue, date, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Series, points, per_point, in_last)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Totals::Count, value, games)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Totals, last_id, summary, setups, top_ten, recent_scores,
                                   recent_results, scores, win_rates, counts)

}  // namespace noripan

namespace noripan::store {
namespace {

/// Totals that were counted for other statistics are of no use.
std::string statistic_names(const AnyGame* game) {
    std::string names;
    for (const Statistic& statistic : game->about.statistics) {
        names.append(statistic.id).append(" ");
    }
    return names;
}

}  // namespace

Totals kept_totals(SQLite::Database& database, const RecordsQuery& among) {
    auto row = query(
        database, "SELECT totals FROM kept_totals WHERE game = ? AND preset = ? AND statistics = ?",
        among.game->id, among.preset, statistic_names(among.game));
    try {
        return row.executeStep() ? nlohmann::json::parse(row.getColumn(0).getString()).get<Totals>()
                                 : Totals{};
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

void keep_totals(SQLite::Database& database, const RecordsQuery& among, const Totals& totals) {
    try {
        // Unless another window has deleted some of their records meanwhile.
        execute(
            database,
            "REPLACE INTO kept_totals SELECT ?1, ?2, ?3, ?4, ?5 WHERE ?6 = "
            "(SELECT count(*) FROM records WHERE game = ?1 AND preset = ?2 AND id <= ?3)",
            among.game->id, among.preset, totals.last_id, statistic_names(among.game),
            nlohmann::json(totals).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
            totals.summary.games);
    } catch (const SQLite::Exception&) {
        // They are worked out again next time.
    }
}

}  // namespace noripan::store
