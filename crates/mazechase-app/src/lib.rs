//! The screens, devices and saved data of mazechase, for desktop and web.
