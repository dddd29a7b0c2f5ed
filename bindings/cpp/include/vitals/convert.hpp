// Turning the wrapper's types into C's, and back.
#pragma once

#include <vitals.h>

#include <cstring>
#include <string_view>
#include <type_traits>

#include "arrays.hpp"
#include "defs.hpp"

namespace vitals::detail {

/// Between a value and its twin, either way.
template <class To, class From>
To convert(const From& from) noexcept {
    if constexpr (std::is_class_v<To>) {
        static_assert(sizeof(To) == sizeof(From) && std::is_trivially_copyable_v<To>);
        To to;
        std::memcpy(static_cast<void*>(&to), &from, sizeof to);
        return to;
    } else {
        return static_cast<To>(from);
    }
}

/// It passes for a pointer to the C twin of a `T`. Only the library reads or writes through that.
template <class T>
struct Pointer {
    T* address;

    template <class Twin>
    operator Twin*() const noexcept {
        static_assert(sizeof(Twin) == sizeof(T));  // NOLINT(bugprone-sizeof-expression): either may be a pointer.
        return reinterpret_cast<Twin*>(address);
    }
};

/// An argument as C takes it.
template <class T>
auto to_c(T argument) noexcept {
    if constexpr (std::is_pointer_v<T>) {
        return Pointer<std::remove_pointer_t<T>>{argument};
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<std::underlying_type_t<T>>(argument);
    } else {
        return argument;
    }
}

/// An output that is not wanted is null. An emptied vector still points at its memory.
template <class T>
T* or_null(Span<T> output) noexcept {
    return output.empty() ? nullptr : output.data();
}

/// Copies a setting, or an array of them, to its twin.
struct CopySetting {
    template <class From, class To>
    void operator()(const From& from, To& to) const noexcept {
        if constexpr (std::is_scalar_v<To>) {
            to = convert<To>(from);
        } else {
            for (std::size_t i = 0; i < std::size(to); i++) (*this)(from[i], to[i]);
        }
    }
};

inline VitalsRulesDef def_to_c(const RulesDef& def) noexcept {
    VitalsRulesDef twin{};
    twin.size = sizeof twin;
    pair_settings(&twin, def, twin, CopySetting{});
    return twin;
}

inline VitalsEffectDef def_to_c(const EffectDef& def) noexcept {
    VitalsEffectDef twin{};
    twin.size = sizeof twin;
    pair_settings(&twin, def, twin, CopySetting{});
    // The full count goes along, so that the core refuses too many in its own words.
    twin.modifier_count = static_cast<std::uint32_t>(def.modifiers.size());
    for (std::size_t i = 0; i < def.modifiers.size() && i < VITALS_MAX_MODIFIERS; i++) {
        twin.modifiers[i] = convert<VitalsModifier>(def.modifiers[i]);
    }
    return twin;
}

inline RulesDef def_from_c(const VitalsRulesDef& twin) noexcept {
    RulesDef def;
    pair_settings(&twin, twin, def, CopySetting{});
    return def;
}

inline EffectDef def_from_c(const VitalsEffectDef& twin) {
    EffectDef def;
    pair_settings(&twin, twin, def, CopySetting{});
    for (std::size_t i = 0; i < twin.modifier_count; i++) def.modifiers.push_back(convert<Modifier>(twin.modifiers[i]));
    return def;
}

/// A name with a NUL at its end. A name that is too long or holds a NUL stays one that the core refuses.
class CName {
  public:
    explicit CName(std::string_view name) noexcept {
        const std::size_t length = name.copy(text_.data(), text_.size() - 1);
        for (char& letter : Span<char>(text_.data(), length)) {
            if (letter == '\0') letter = '\1';
        }
    }

    const char* c_str() const noexcept { return text_.data(); }

  private:
    std::array<char, VITALS_MAX_NAME_LENGTH + 2> text_{};
};

}  // namespace vitals::detail
