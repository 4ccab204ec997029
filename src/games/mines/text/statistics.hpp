#pragma once

#include <array>

#include "contract/statistic.hpp"

// What the Records page works out from the figures of games.
namespace noripan::mines {

inline std::optional<double> bbbv_of_win_per(const CountedGame& game, double units) {
    const auto bbbv = game.figure("bbbv");
    return bbbv && units > 0 ? std::optional(*bbbv / units) : std::nullopt;
}

constexpr Statistic wait_for(std::string_view pattern) {
    return {pattern, {"", ""}, {"", ""}, Statistic::Kind::pattern_millis};
}

inline constexpr std::array<Statistic, 11> statistics{
    Statistic{"best-speed",
              {"Best 3BV/s", "최고 3BV/s"},
              {"The fastest win for the work that its board needed.",
               "판을 푸는 데 필요한 클릭 수에 견주어 가장 빨랐던 승리예요."},
              Statistic::Kind::highest_ratio,
              [](const CountedGame& game) {
                  return game.status == Status::won
                             ? bbbv_of_win_per(game, game.figure("time_ms").value_or(0) / 1000)
                             : std::nullopt;
              }},
    Statistic{"best-ioe",
              {"Best IOE", "최고 IOE"},
              {"The most efficient win: 3BV for each click.",
               "클릭 한 번에 푼 3BV가 가장 많았던 승리예요."},
              Statistic::Kind::highest_ratio,
              [](const CountedGame& game) {
                  const auto clicks = [&](std::string_view name) {
                      return game.figure(name).value_or(0);
                  };
                  return game.status == Status::won
                             ? bbbv_of_win_per(game,
                                               clicks("left") + clicks("right") + clicks("chord"))
                             : std::nullopt;
              }},
    Statistic{"best-no-flags",
              {"Best, no flags", "깃발 없이 최고"},
              {"The best time in a game without any flag.",
               "깃발을 하나도 꽂지 않고 낸 최고 기록이에요."},
              Statistic::Kind::shortest_millis,
              [](const CountedGame& game) {
                  return game.status == Status::won && game.figure("flags") == 0 &&
                                 game.figure("time_ms") > 0
                             ? game.figure("time_ms")
                             : std::nullopt;
              }},
    Statistic{"avoidable",
              {"Avoidable losses", "피할 수 있던 패배"},
              {"Losses with a safe cell still to open, or on a sure mine. Those that were not "
               "judged at the time are left out.",
               "안전한 칸이 남아 있었거나 확실한 지뢰를 열어서 진 비율이에요. 판정 기록이 없는 "
               "예전 게임은 빼요."},
              Statistic::Kind::share,
              [](const CountedGame& game) {
                  return game.status == Status::lost ? game.figure("avoidable") : std::nullopt;
              }},
    wait_for("1-1"),
    wait_for("1-2"),
    wait_for("1-2-1"),
    wait_for("1-2-2-1"),
    wait_for("reduction"),
    wait_for("several"),
    wait_for("counting")};

}  // namespace noripan::mines
