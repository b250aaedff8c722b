#include "app/ui/view/PointerLock.h"

#include <QGuiApplication>

#if defined(Q_OS_LINUX)
#include <qpa/qplatformnativeinterface.h>

#include <pointer-constraints.h>
#include <relative-pointer.h>

// The protocols' tables are C. After their headers they compile as C++, so the build needs no second compiler.
#include <pointer-constraints.inc>
#include <relative-pointer.inc>

#include <string_view>
#include <utility>
#endif

namespace squall::app {

bool isWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

#if defined(Q_OS_LINUX)
namespace {

template <typename Proxy>
using Owned = std::unique_ptr<Proxy, void (*)(Proxy*)>;

/// Its events come through Qt's connection, on the main thread.
class WaylandLock final : public PointerLock {
public:
    explicit WaylandLock(MoveHandler onMove) : onMove_(std::move(onMove)) {
        static constexpr wl_registry_listener listener{addGlobal, [](void*, wl_registry*, uint32_t) {}};
        registry_.reset(wl_display_get_registry(static_cast<wl_display*>(qt_.nativeResourceForIntegration("display"))));
        wl_registry_add_listener(registry_.get(), &listener, this);
    }

    void lock(QWindow& window) override {
        static constexpr zwp_relative_pointer_v1_listener listener{move};
        auto* pointer = static_cast<wl_pointer*>(qt_.nativeResourceForIntegration("wl_pointer"));
        auto* surface = static_cast<wl_surface*>(qt_.nativeResourceForWindow("surface", &window));
        if (lock_ || !constraints_ || !relativePointers_ || pointer == nullptr || surface == nullptr) {
            return;
        }
        lock_.reset(zwp_pointer_constraints_v1_lock_pointer(constraints_.get(), surface, pointer, nullptr,
                                                            ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT));
        moves_.reset(zwp_relative_pointer_manager_v1_get_relative_pointer(relativePointers_.get(), pointer));
        zwp_relative_pointer_v1_add_listener(moves_.get(), &listener, this);
    }

    void unlock() override {
        moves_.reset();
        lock_.reset();
        isReporting_ = false;
    }

    bool isReporting() const override { return isReporting_; }

private:
    static void addGlobal(void* data, wl_registry* registry, uint32_t id, const char* name, uint32_t /*version*/) {
        const auto bind = [&]<typename Proxy>(Owned<Proxy>& proxy, const wl_interface& wanted) {
            if (std::string_view(name) == wanted.name) {
                proxy.reset(static_cast<Proxy*>(wl_registry_bind(registry, id, &wanted, 1)));
            }
        };
        auto& self = *static_cast<WaylandLock*>(data);
        bind(self.constraints_, zwp_pointer_constraints_v1_interface);
        bind(self.relativePointers_, zwp_relative_pointer_manager_v1_interface);
    }

    /// The accelerated move is taken, so that the view turns as fast as it does where the cursor is followed.
    static void move(void* data, zwp_relative_pointer_v1* /*pointer*/, uint32_t /*timeHigh*/, uint32_t /*timeLow*/,
                     wl_fixed_t x, wl_fixed_t y, wl_fixed_t /*rawX*/, wl_fixed_t /*rawY*/) {
        auto& self = *static_cast<WaylandLock*>(data);
        self.isReporting_ = true;
        self.onMove_({wl_fixed_to_double(x), wl_fixed_to_double(y)});
    }

    MoveHandler onMove_;
    bool isReporting_ = false;
    QPlatformNativeInterface& qt_ = *QGuiApplication::platformNativeInterface();
    Owned<wl_registry> registry_{nullptr, wl_registry_destroy};
    Owned<zwp_pointer_constraints_v1> constraints_{nullptr, zwp_pointer_constraints_v1_destroy};
    Owned<zwp_relative_pointer_manager_v1> relativePointers_{nullptr, zwp_relative_pointer_manager_v1_destroy};
    Owned<zwp_locked_pointer_v1> lock_{nullptr, zwp_locked_pointer_v1_destroy};
    Owned<zwp_relative_pointer_v1> moves_{nullptr, zwp_relative_pointer_v1_destroy};
};

} // namespace

std::unique_ptr<PointerLock> makePointerLock(const PointerLock::MoveHandler& onMove) {
    return isWayland() ? std::make_unique<WaylandLock>(onMove) : nullptr;
}
#else
std::unique_ptr<PointerLock> makePointerLock(const PointerLock::MoveHandler& /*onMove*/) {
    return nullptr;
}
#endif

} // namespace squall::app
