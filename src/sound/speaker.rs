//! The sound device, where there is one.

use super::Mix;

/// Plays for as long as it is kept.
pub struct Speaker {
    #[cfg(not(target_arch = "wasm32"))]
    _sink: rodio::MixerDeviceSink,
}

impl Speaker {
    /// `None` when there is no device. The game goes on in silence, as it does if one is unplugged.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn play(mix: Mix) -> Option<Speaker> {
        // ALSA would list every device that it failed to find on standard error.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();

        let device = rodio::DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = device.with_error_callback(|_| {}).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(mix);
        Some(Speaker { _sink: sink })
    }

    /// rodio has no device in a browser.
    #[cfg(target_arch = "wasm32")]
    pub fn play(_: Mix) -> Option<Speaker> {
        None
    }
}
