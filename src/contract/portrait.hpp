#pragma once

namespace noripan {

/// A face that the toolkit can draw. People choose among the first, which are stored by number.
enum class Portrait {
    beanie,
    fringe,
    pigtails,
    cap,
    bun,
    glasses,
    long_hair,
    curls,
    guest,
    mouse,
    rabbit,
    sheep,
    pig,
    dog,
    monkey,
    horse,
    snake,
    tiger,
    dragon,
    chick,
    cat,
    owl,
    frog,
    bear,
    fox,
};

inline constexpr int people_portraits = static_cast<int>(Portrait::guest);

inline constexpr int portrait_count = static_cast<int>(Portrait::fox) + 1;

/// A guest's, for a number that no face has.
constexpr Portrait portrait_numbered(int number) {
    return number >= 0 && number < portrait_count ? static_cast<Portrait>(number) : Portrait::guest;
}

/// For someone who has chosen no face.
constexpr Portrait some_animal(int number) {
    return portrait_numbered(portrait_count - 1 - number % (portrait_count - people_portraits - 1));
}

enum class Feeling { calm, glad, sad };

}  // namespace noripan
