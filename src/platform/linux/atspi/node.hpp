#pragma once

#include <functional>
#include <vector>

#include <atk/atk.h>

#include "platform/linux/atspi/bridge.hpp"

namespace noripan::platform::atspi {

/// What all the nodes share.
struct Surroundings {
    Frame frame;
    std::string focus;
    std::function<void(ReaderActed)> act;
};

/// What an AtkObject of ours answers from.
struct Node {
    const Surroundings* surroundings = nullptr;
    ui::ShownWidget widget;
    std::vector<AtkObject*> children;
    /// A reader may hold on to one that has left the screen.
    bool gone = false;
};

/// The caller owns one reference. It has the interfaces that the widget's role calls for.
AtkObject* new_object(AtkRole role, Node node);
Node& node_of(void* object);

AtkRole role_of(ui::WidgetRole role);

// These are in `text.cpp`.

void fill_text_interface(AtkTextIface* text);
void fill_editing_interface(AtkEditableTextIface* editing);
/// Tells the reader how a field's text has come to be what it is now.
void signal_edit(AtkObject* field, const std::string& before);

}  // namespace noripan::platform::atspi
