#include "platform/linux/atspi/bridge.hpp"

#include <chrono>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <atk-bridge.h>

#include "platform/linux/atspi/tree.hpp"

namespace noripan::platform::atspi {
namespace {

/// ATK asks for these through functions that have no argument of ours.
struct Registry {
    AtkObject* application = nullptr;
    AtkKeySnoopFunc key_listener = nullptr;
    void* key_listeners_data = nullptr;
    /// The bridge adds its key listener when it has a client, and passes on no signal before that.
    std::function<void()> on_client;
};

Registry& registry() {
    static Registry only;
    return only;
}

void pose_as_toolkit(AtkObject* application) {
    registry().application = application;
    auto* toolkit = static_cast<AtkUtilClass*>(g_type_class_ref(ATK_TYPE_UTIL));
    toolkit->get_root = [] { return registry().application; };
    toolkit->get_toolkit_name = []() -> const char* { return "Noripan"; };
    toolkit->get_toolkit_version = []() -> const char* { return "1"; };
    toolkit->add_key_event_listener = [](AtkKeySnoopFunc listener, void* data) {
        registry().key_listener = listener;
        registry().key_listeners_data = data;
        registry().on_client();
        return 1U;
    };
    toolkit->remove_key_event_listener = [](guint /*id*/) { registry().key_listener = nullptr; };
}

/// Has GLib's thread do it, after all that was posted before.
void post(std::function<void()> task) {
    using Task = std::function<void()>;
    g_idle_add_full(
        G_PRIORITY_DEFAULT,
        [](void* data) {
            (*static_cast<Task*>(data))();
            return G_SOURCE_REMOVE;
        },
        new Task(std::move(task)), [](void* data) { delete static_cast<Task*>(data); });
}

class AtkBridge final : public Bridge {
public:
    explicit AtkBridge(std::function<void()> wake)
        : wake_(std::move(wake)), thread_([this] { run(); }) {}
    AtkBridge(const AtkBridge&) = delete;
    AtkBridge& operator=(const AtkBridge&) = delete;
    ~AtkBridge() override {
        post([this] { g_main_loop_quit(loop_); });
        thread_.join();
        g_main_loop_unref(loop_);
    }

    void tell(ui::Reading reading, Frame frame) override {
        const std::scoped_lock lock(mutex_);
        // A reader that is behind gets only the latest screen, but every announcement.
        if (waiting_ && !waiting_->first.announcement.empty()) {
            reading.announcement = waiting_->first.announcement + ' ' + reading.announcement;
        }
        if (!std::exchange(waiting_, std::pair(std::move(reading), frame))) {
            post([this] { catch_up(); });
        }
    }

    std::vector<ReaderActed> take_deeds() override {
        const std::scoped_lock lock(mutex_);
        return std::exchange(deeds_, {});
    }

    bool offer_key(const KeyStroke& key) override {
        const auto answer = std::make_shared<std::promise<bool>>();
        std::future<bool> taken = answer->get_future();
        post([answer, stroke = key]() mutable {
            AtkKeyEventStruct event{stroke.down ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE,
                                    stroke.modifiers,
                                    stroke.symbol,
                                    static_cast<int>(stroke.text.size()),
                                    stroke.text.data(),
                                    static_cast<guint16>(stroke.code),
                                    stroke.time};
            const Registry& known = registry();
            answer->set_value(known.key_listener != nullptr &&
                              known.key_listener(&event, known.key_listeners_data) != 0);
        });
        // A reader that hangs must not take the game with it.
        return taken.wait_for(std::chrono::milliseconds(300)) == std::future_status::ready &&
               taken.get();
    }

private:
    void run() {
        tree_.emplace([this](ReaderActed deed) {
            const std::scoped_lock lock(mutex_);
            deeds_.push_back(std::move(deed));
            wake_();
        });
        registry().on_client = [this] { post([this] { repeat_unheard(); }); };
        pose_as_toolkit(tree_->application());
        atk_bridge_adaptor_init(nullptr, nullptr);
        g_main_loop_run(loop_);
        atk_bridge_adaptor_cleanup();
        tree_.reset();
    }

    void catch_up() {
        std::unique_lock lock(mutex_);
        auto [reading, frame] = std::exchange(waiting_, std::nullopt).value();
        lock.unlock();
        if (registry().key_listener == nullptr) {
            const std::string earlier = unheard_ ? unheard_->first.announcement : "";
            unheard_ = {reading, frame};
            unheard_->first.announcement =
                reading.announcement.empty() ? earlier : reading.announcement;
            frame.active = false;
            reading.announcement.clear();
        } else {
            repeat_unheard();
        }
        tree_->update(std::move(reading), frame);
    }

    void repeat_unheard() {
        if (auto unheard = std::exchange(unheard_, std::nullopt)) {
            tree_->update(std::move(unheard->first), unheard->second);
        }
    }

    std::function<void()> wake_;
    std::mutex mutex_;
    std::optional<std::pair<ui::Reading, Frame>> waiting_;
    std::vector<ReaderActed> deeds_;
    // These two are only for the thread.
    std::optional<Tree> tree_;
    std::optional<std::pair<ui::Reading, Frame>> unheard_;
    GMainLoop* loop_ = g_main_loop_new(nullptr, FALSE);
    std::thread thread_;
};

}  // namespace

Bridge* noripan_open_bridge(const std::function<void()>& wake) {
    return new AtkBridge(wake);
}

}  // namespace noripan::platform::atspi
