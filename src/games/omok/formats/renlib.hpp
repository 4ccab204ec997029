#pragma once

#include "games/omok/rules/markers.hpp"

// RenLib's libraries: a tree written depth first, with two bytes for each node, which are its point
// and its flags. A node's label stands on its point while its parent is shown, so a label on
// another point is a node that is no move.
namespace noripan::omok::renlib {

inline constexpr std::string_view signature = "\xFFRenLib\xFF";
inline constexpr std::size_t header_size = 20;
inline constexpr char newest_version = 3;

inline constexpr int has_sibling = 0x80;
inline constexpr int no_children = 0x40;
inline constexpr int has_old_comment = 0x20;
/// It is shown as a triangle on the stone.
inline constexpr int is_marked = 0x10;
inline constexpr int has_comment = 0x08;
inline constexpr int no_move = 0x02;
inline constexpr int is_extended = 0x01;

/// Parts a comment's title from its body.
inline constexpr char title_end = '\x08';

/// RenLib has no shapes, so these labels stand for them. They read alike in every code page.
inline constexpr Names<Marker::Shape, 6> shape_labels{{"", "", "/\\", "[]", "()", "><"}};

}  // namespace noripan::omok::renlib
