#include "games/mines/view/odds.hpp"

#include <algorithm>

#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"
#include "games/mines/view/symbols.hpp"
#include "games/mines/view/view.hpp"

namespace noripan::mines {
namespace {

using namespace ui;

/// The same in every theme: pale, so that they stand out from the covered cells and carry dark ink.
Colour colour_of(double risk) {
    if (risk == 0 || risk == 1) {
        return risk == 0 ? rgb(0x86E3B0) : rgb(0xFF8F87);
    }
    return mix(rgb(0xFFF3B8), rgb(0xFFAE5C), std::min(static_cast<float>(risk) * 1.4F, 1.0F));
}

std::optional<double> risk_of_others(const Visible& game, const Odds& odds) {
    for (const Cell cell : game.faces.cells()) {
        if (!is_number(game.faces[cell]) && !touches_number(game, cell)) {
            return odds.risks[cell];
        }
    }
    return std::nullopt;
}

}  // namespace

const Odds* shown_odds(const Scene<Game>& scene) {
    // Those of an earlier position stay until the next arrive, so that the board does not flicker.
    const Odds* odds =
        scene.analysing && !scene.visible.outcome.over() ? scene.latest_analysis() : nullptr;
    return odds != nullptr && odds->risks.size() == scene.setup.board.size ? odds : nullptr;
}

bool touches_number(const Visible& game, Cell cell) {
    for (const Cell other : game.faces.around(cell)) {
        if (is_number(game.faces[other])) {
            return true;
        }
    }
    return false;
}

Tile odds_tile(double risk, Face face) {
    const Colour colour = colour_of(risk);
    OddsSymbol symbol = shows_mine(face) ? OddsSymbol::small_mine : OddsSymbol::plain;
    if (risk == 1) {
        symbol = shows_mine(face) ? OddsSymbol::certain_mine : OddsSymbol::certain;
    } else if (risk == 0) {
        symbol = face == Face::flag ? OddsSymbol::wrong_flag : OddsSymbol::safe;
    }
    std::uint8_t drawn = symbol_of(symbol);
    if (face == Face::flagged_mine || (face == Face::flag && risk > 0)) {
        drawn = face == Face::flag ? static_cast<std::uint8_t>(face) : peeked_symbol(face);
    }
    return {colour.red, colour.green, colour.blue, drawn};
}

void odds_label(Ui& ui, Rect tile, double risk, Face face) {
    const bool under_mine = face == Face::mine;
    if (risk == 0 || risk == 1 || face == Face::flag || face == Face::flagged_mine ||
        tile.width < (under_mine ? 20.0F : 15.0F)) {
        return;
    }
    const bool has_sign = tile.width > 38;
    const float size = std::max(tile.width * (has_sign ? 0.34F : 0.43F), 10.0F);
    ui.paint.text(Rect::around(tile.at(0.5F, under_mine ? 0.7F : 0.47F), tile.width + 4, size),
                  std::to_string(whole_percent(risk)) + (has_sign ? "%" : ""),
                  TextStyle{odds_ink, size}.bold().centred());
}

Legend legend_of(const Ui& ui, const Scene<Game>& scene) {
    const Colour covered =
        tile_colour(words::classic_look.is_on(scene.settings) ? classic_theme() : ui.theme);
    const auto sign = [](Colour surface, Icon icon, Colour ink) {
        return [=](Ui& on, Rect square) {
            swatch(surface)(on, square);
            icon(on.paint, square.inset(square.width * 0.2F), ink);
        };
    };
    Legend legend;
    if (scene.analysing) {
        legend = {{sign(colour_of(0), icon::tick, odds_ink), ui.say(words::certainly_safe)},
                  {swatch(colour_of(0.2), odds_ink, "20"), ui.say(words::unlikely)},
                  {swatch(colour_of(0.6), odds_ink, "60"), ui.say(words::likely)},
                  {swatch(colour_of(1), odds_ink, "!"), ui.say(words::certainly_mined)}};
    }
    const Odds* odds = shown_odds(scene);
    if (const auto others = odds != nullptr ? risk_of_others(scene.visible, *odds) : std::nullopt) {
        legend.push_back({swatch(*others == 0 || *others == 1 ? colour_of(*others) : covered),
                          ui.say(words::all_others, percent(*others)), "mines/odds/others",
                          percent(*others)});
    }
    if (scene.revealed != nullptr) {
        legend.push_back(
            {sign(covered, View::icon, peeked_ink(ui.theme)), ui.say(words::real_mine)});
    }
    if (scene.revealed != nullptr && !scene.analysing) {
        legend.push_back({swatch(covered, rgb(0xFFFFFF), "2"), ui.say(words::hidden_number)});
    }
    return legend;
}

}  // namespace noripan::mines
