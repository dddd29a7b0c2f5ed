// Failures as values. One that nobody looks at is reported when its result goes away.
#pragma once

#include <vitals.h>

#include <cstdio>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "structs.hpp"

// Failures stay out of line, so that a call that works costs what it does in C.
#if defined(__GNUC__)
#define VITALS_COLD __attribute__((cold, noinline))
#define VITALS_INLINE __attribute__((always_inline)) inline
#elif defined(_MSC_VER)
#define VITALS_COLD __declspec(noinline)
#define VITALS_INLINE __forceinline
#else
#define VITALS_COLD
#define VITALS_INLINE inline
#endif

namespace vitals {

/// Why a call was refused. A refused call has changed nothing.
class Error {
  public:
    /// Without a `detail`, the message is the core's text for the status, and nothing is allocated.
    explicit Error(Status code = Status::Ok, std::string detail = {}) noexcept
        : status_(code), detail_(std::move(detail)) {}

    Status status() const noexcept { return status_; }

    /// The core's words, such as "armor must be a number from -1e12 to 1e12, not NaN".
    const char* message() const noexcept {
        return detail_.empty() ? vitals_status_text(static_cast<std::uint32_t>(status_)) : detail_.c_str();
    }

  private:
    Status status_;
    std::string detail_;
};

/// Is told of each failure that nobody looked at. It runs in a destructor, so it must not throw.
using UncheckedHandler = void (*)(const Error&);

/// The handler of a new world: it writes a line to stderr.
inline void print_unchecked(const Error& error) {
    std::fprintf(stderr, "vitals: unchecked failure: %s\n", error.message());
}

namespace detail {

/// An error that must be seen, by the caller or else by the handler.
class Failure {
  public:
    Failure(Error error, UncheckedHandler handler) noexcept : error_(std::move(error)), handler_(handler) {}
    VITALS_COLD Failure(Failure&& other) noexcept
        : error_(std::move(other.error_)), handler_(std::exchange(other.handler_, nullptr)) {}
    VITALS_COLD ~Failure() {
        if (handler_ != nullptr) handler_(error_);
    }

    /// The one that it replaces goes away with `other`.
    Failure& operator=(Failure other) noexcept {
        std::swap(error_, other.error_);
        std::swap(handler_, other.handler_);
        return *this;
    }

    const Error& see() const noexcept {
        handler_ = nullptr;
        return error_;
    }

  private:
    Error error_;
    mutable UncheckedHandler handler_;
};

/// What every result has. Calling any of these counts as looking.
class Checkable {
  public:
    Checkable() noexcept : failure_(std::nullopt) {}
    explicit Checkable(Failure&& failure) noexcept : failure_(std::move(failure)) {}
    explicit Checkable(std::optional<Failure>&& failure) noexcept : failure_(std::move(failure)) {}

    [[nodiscard]] bool ok() const noexcept { return status() == Status::Ok; }
    [[nodiscard]] Status status() const noexcept { return failure_ ? failure_->see().status() : Status::Ok; }
    [[nodiscard]] Error error() const { return failure_ ? failure_->see() : Error(); }

    /// The core's words. They last as long as this result.
    [[nodiscard]] const char* message() const noexcept {
        return failure_ ? failure_->see().message() : Error().message();
    }

    /// Says that a failure is expected here, such as a hit on an actor that may be gone.
    void ignore() const noexcept { static_cast<void>(ok()); }

  private:
    std::optional<Failure> failure_;
};

/// Stands in as the base of a result whose value is a number or an enum.
template <class T>
class Scalar {
  public:
    Scalar() noexcept {
        if constexpr (std::is_same_v<T, Outcome>) value_ = Outcome::Gone;
    }
    explicit Scalar(T value) noexcept : value_(value) {}
    operator T() const noexcept { return value_; }

  private:
    T value_{};
};

template <class T>
using ValueBase = std::conditional_t<std::is_class_v<T>, T, Scalar<T>>;

}  // namespace detail

/// A `T` that also tells whether the call worked: `ok()`, `status()`, `message()`, `error()` and `ignore()`.
/// After a failure the value is zero, empty or none, and an outcome is `Outcome::Gone`.
template <class T = void>
class Result : public detail::ValueBase<T>, public detail::Checkable {
    using Base = detail::ValueBase<T>;

  public:
    explicit Result(T given) noexcept : Base(std::move(given)) {}
    Result(detail::Failure&& failure) noexcept : Base(), Checkable(std::move(failure)) {}

    /// Lets `write` fill the value where it lies, or give a failure.
    template <class Write>
    VITALS_INLINE Result(detail::Unwritten tag, Write write) : Base(tag), Checkable(write(static_cast<T&>(*this))) {}

    /// The plain value, for `printf`, `auto` and templates. This does not count as looking.
    [[nodiscard]] T value() const& { return static_cast<const Base&>(*this); }
    [[nodiscard]] T value() && { return static_cast<Base&&>(*this); }

    /// The value, or `fallback` after a failure. This counts as looking.
    [[nodiscard]] T value_or(T fallback) const { return ok() ? value() : std::move(fallback); }
};

/// Only this result converts to whether it worked. In the others, that would be mistaken for the answer.
template <>
class Result<void> : public detail::Checkable {
  public:
    Result() noexcept {}  // NOLINT(modernize-use-equals-default): `Result{}` would then zero the room for a failure.
    Result(detail::Failure&& failure) noexcept : Checkable(std::move(failure)) {}

    explicit operator bool() const noexcept { return ok(); }
};

}  // namespace vitals
