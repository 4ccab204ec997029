#include "app/narrator.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace noripan::app {
namespace {

/// A voice would say "middle dot" and "right arrow".
std::string without_signs(std::string text) {
    for (const auto& [sign, stop] :
         {std::pair<std::string_view, const char*>(" · ", ", "), {" → ", ": "}}) {
        for (auto at = text.find(sign); at != std::string::npos; at = text.find(sign, at)) {
            text.replace(at, sign.size(), stop);
        }
    }
    return text;
}

/// A popup comes before the page that drew it, and so belongs to the window.
std::vector<ui::ShownWidget> named_widgets(const ui::Screen& screen) {
    std::vector<ui::ShownWidget> named;
    std::unordered_set<std::string_view> ids;
    for (const ui::ShownWidget& widget : screen.widgets) {
        if (!widget.name.empty() && ids.insert(widget.id).second) {
            ui::ShownWidget& copy = named.emplace_back(widget);
            copy.name = without_signs(widget.name);
            copy.meaning.detail = without_signs(widget.meaning.detail);
            copy.parent = ids.contains(widget.parent) ? widget.parent : "";
        }
    }
    return named;
}

/// With stops between, so that the voice pauses.
std::string in_one_breath(const std::vector<std::string>& sentences) {
    std::string whole;
    for (const std::string& sentence : sentences) {
        const bool has_stop = whole.find_last_of(".!?:") + 1 == whole.size();
        whole += whole.empty() ? sentence : (has_stop ? " " : ". ") + sentence;
    }
    return without_signs(whole);
}

}  // namespace

void Narrator::keep_speech(const ui::Screen& screen) {
    speech_.insert(speech_.end(), screen.speech.begin(), screen.speech.end());
}

ui::Reading Narrator::read(const ui::Screen& screen, std::string title) {
    std::vector<std::string> sentences = std::exchange(speech_, {});
    std::map<std::string, std::string> before = std::exchange(told_, {});
    std::vector<ui::News> news = screen.news;
    std::ranges::stable_sort(news, {}, &ui::News::kind);
    for (const auto& [topic, text, kind] : news) {
        const bool is_new =
            kind == ui::News::Kind::advice ? advised_.insert(text).second : before[topic] != text;
        if (told_.emplace(topic, kind == ui::News::Kind::covered ? before[topic] : text).second &&
            is_new && kind != ui::News::Kind::covered && std::ranges::count(sentences, text) == 0) {
            sentences.push_back(text);
        }
    }
    return {std::move(title), named_widgets(screen), screen.focus, in_one_breath(sentences)};
}

}  // namespace noripan::app
