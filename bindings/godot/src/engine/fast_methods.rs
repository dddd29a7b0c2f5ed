//! The few commands that are a fifth or more faster than with `#[func]`.
//!
//! That allocates twice on each call of a method that has defaults, which costs 25 to 40 ns. And it
//! takes 50 ns more for a method that is not const, yet leaves its node free to be its own source.

use godot::meta::{ClassId, GodotType};
use godot::obj::{Bounds, EngineBitfield, EngineEnum, bounds::DeclUser};
use godot::prelude::*;
use godot::private::{Storage, as_storage, handle_panic};
use godot::register::info::{MethodFlags, PropertyInfo};
use godot::sys::{self, GodotFfi, PtrcallType, interface_fn};
use std::panic::AssertUnwindSafe;

pub type Refusal = sys::GDExtensionCallError;

#[derive(Clone, Copy)]
pub struct Method {
    pub name: &'static str,
    pub help: &'static str,
    pub add: fn(ClassId, &str),
}

/// Hands out the arguments of a call in order.
pub trait Arguments {
    fn next<T: FromGodot>(&mut self, default: Option<T>) -> Result<T, Refusal>;
}

/// The body of a method.
///
/// # Safety
///
/// `call` must take the arguments that `parameters` lists, with those types and in that order.
pub unsafe trait Body {
    type Class: GodotClass + Bounds<Declarer = DeclUser>;
    type Output: ToGodot<Via: Clone>;
    const COUNTS: std::ops::RangeInclusive<usize>;

    /// Each with its default, if it has one.
    fn parameters() -> Vec<(PropertyInfo, Option<Variant>)>;
    fn call(this: &Self::Class, arguments: impl Arguments) -> Result<Self::Output, Refusal>;
}

fn refusal(error: sys::GDExtensionCallErrorType, argument: usize, expected: i32) -> Refusal {
    Refusal { error, argument: argument as i32, expected }
}

fn wrong_type<T: GodotConvert>(position: usize) -> Refusal {
    let expected = T::godot_shape().variant_type().ord();
    refusal(sys::GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, position, expected)
}

/// The arguments of a call that Godot has not checked, and the position of the next.
struct Variants<'a>(&'a [&'a Variant], usize);

impl Arguments for Variants<'_> {
    #[inline]
    fn next<T: FromGodot>(&mut self, default: Option<T>) -> Result<T, Refusal> {
        let position = self.1;
        self.1 += 1;
        let value = self.0.get(position).map_or(default, |given| given.try_to_relaxed().ok());
        value.ok_or_else(|| wrong_type::<T>(position))
    }
}

/// The arguments of a call that has them all, each of its parameter's type.
struct Pointers(*const sys::GDExtensionConstTypePtr, usize);

impl Arguments for Pointers {
    #[inline]
    fn next<T: FromGodot>(&mut self, _: Option<T>) -> Result<T, Refusal> {
        let position = self.1;
        self.1 += 1;
        // SAFETY: `Body` vouches that there is such a parameter, and Godot for what it points to.
        let raw = unsafe {
            GodotFfi::from_arg_ptr((*self.0.add(position)).cast_mut(), PtrcallType::Standard)
        };
        let value = T::Via::try_from_ffi(raw).and_then(T::try_from_godot);
        value.map_err(|_| wrong_type::<T>(position))
    }
}

/// The result is dropped last, when the object is no longer borrowed: that emits the signals.
///
/// # Safety
///
/// `instance` must be that of a living `B::Class`.
#[inline]
unsafe fn run<B: Body>(
    instance: sys::GDExtensionClassInstancePtr,
    arguments: impl Arguments,
    give: impl FnOnce(&B::Output),
) -> Result<(), Refusal> {
    let call = || {
        // SAFETY: the caller vouches for it.
        let output = B::call(&unsafe { as_storage::<B::Class>(instance) }.get(), arguments)?;
        give(&output);
        Ok(())
    };
    // The godot crate's hook has reported a panic.
    handle_panic(String::new, AssertUnwindSafe(call)).unwrap_or(Ok(()))
}

unsafe extern "C" fn call_with_variants<B: Body>(
    _: *mut std::ffi::c_void,
    instance: sys::GDExtensionClassInstancePtr,
    arguments: *const sys::GDExtensionConstVariantPtr,
    count: sys::GDExtensionInt,
    result: sys::GDExtensionVariantPtr,
    error: *mut Refusal,
) {
    let (least, most) = B::COUNTS.into_inner();
    // SAFETY: Godot passes an instance of the class, `count` variants, and a null for the result,
    // which needs no destructor.
    unsafe {
        let give = |output: &B::Output| result.cast::<Variant>().write(output.to_variant());
        let outcome = match count as usize {
            count if count < least => {
                Err(refusal(sys::GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, least as i32))
            }
            count if count > most => {
                Err(refusal(sys::GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, most as i32))
            }
            count => {
                // Without arguments, the pointer may be null.
                let given = if count == 0 {
                    &[]
                } else {
                    std::slice::from_raw_parts(arguments.cast(), count)
                };
                run::<B>(instance, Variants(given, 0), give)
            }
        };
        *error = outcome.err().unwrap_or(refusal(sys::GDEXTENSION_CALL_OK, 0, 0));
    }
}

unsafe extern "C" fn call_with_pointers<B: Body>(
    _: *mut std::ffi::c_void,
    instance: sys::GDExtensionClassInstancePtr,
    arguments: *const sys::GDExtensionConstTypePtr,
    result: sys::GDExtensionTypePtr,
) {
    // SAFETY: Godot passes an instance of the class, and a result of the type that was registered.
    let outcome = unsafe {
        run::<B>(instance, Pointers(arguments, 0), |output| {
            output.to_godot_owned().into_ffi().move_return_ptr(result, PtrcallType::Standard)
        })
    };
    if let Err(Refusal { argument, .. }) = outcome {
        crate::problem::report(format!("argument {} has the wrong type", argument + 1).into());
    }
}

pub fn add_method<B: Body>(class: ClassId, name: &str) {
    let (name, parameters) = (StringName::from(name), B::parameters());
    let result = B::Output::godot_shape().to_method_signature_property("");
    let mut infos: Vec<_> = parameters.iter().map(|(info, _)| info.property_sys()).collect();
    let mut widths = vec![sys::GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE; infos.len()];
    let defaults = parameters.iter().filter_map(|(_, default)| default.as_ref());
    let mut defaults: Vec<_> = defaults.map(|default| default.var_sys().cast_mut()).collect();
    // SAFETY: every pointer is to a value that outlives the call, and Godot copies them.
    unsafe {
        interface_fn!(classdb_register_extension_class_method)(
            sys::get_library(),
            class.string_sys(),
            &sys::GDExtensionClassMethodInfo {
                name: name.string_sys().cast_mut(),
                method_userdata: std::ptr::null_mut(),
                call_func: Some(call_with_variants::<B>),
                ptrcall_func: Some(call_with_pointers::<B>),
                method_flags: MethodFlags::NORMAL.ord() as u32,
                has_return_value: (result.variant_type != VariantType::NIL).into(),
                return_value_info: &mut result.property_sys(),
                return_value_metadata: sys::GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE,
                argument_count: infos.len() as u32,
                arguments_info: infos.as_mut_ptr(),
                arguments_metadata: widths.as_mut_ptr(),
                default_argument_count: defaults.len() as u32,
                default_arguments: defaults.as_mut_ptr(),
            },
        );
    }
}

/// Takes the place of `#[godot_api]` and `#[func]` for an `impl` block. `#[list(NAME)]` names the
/// function that gives its methods, to be registered.
macro_rules! fast_methods {
    (
        #[list($list:ident)]
        impl $class:ident {$(
            $(#[doc = $help:tt])*
            fn $name:ident(
                &$this:ident $(, $(#[opt(default = $default:expr)])? $argument:ident: $kind:ty)* $(,)?
            ) -> $output:ty $body:block
        )*}
    ) => {
        impl $class {
            $(fn $name(&$this $(, $argument: $kind)*) -> $output $body)*

            pub(crate) fn $list() -> Vec<$crate::engine::Method> {
                use godot::register::info::PropertyInfo;
                use $crate::engine::{Arguments, Body, Refusal, add_method};
                vec![$({
                    struct Call;
                    #[expect(unsafe_code, reason = "both functions are made from one list")]
                    unsafe impl Body for Call {
                        type Class = $class;
                        type Output = $output;
                        const COUNTS: std::ops::RangeInclusive<usize> = {
                            let all = <[&str]>::len(&[$(stringify!($argument)),*]);
                            all - <[&str]>::len(&[$($(stringify!($default),)?)*])..=all
                        };

                        fn parameters() -> Vec<(PropertyInfo, Option<Variant>)> {
                            vec![$((
                                <$kind>::godot_shape().to_method_signature_property(stringify!($argument)),
                                None$(.or(Some(<$kind>::to_variant(&$default))))?,
                            )),*]
                        }

                        #[inline]
                        fn call(this: &$class, mut _arguments: impl Arguments) -> Result<$output, Refusal> {
                            Ok(this.$name($(_arguments.next(None$(.or(Some($default)))?)?),*))
                        }
                    }
                    $crate::engine::Method {
                        name: stringify!($name),
                        help: concat!($($help),*),
                        add: add_method::<Call>,
                    }
                }),*]
            }
        }
    };
}

pub(crate) use fast_methods;
