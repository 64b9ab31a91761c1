//! The sound device, where there is one.

use super::Mix;

/// Plays for as long as it is kept.
pub struct Speaker {
    #[cfg(not(target_arch = "wasm32"))]
    _sink: rodio::MixerDeviceSink,
    #[cfg(target_arch = "wasm32")]
    mix: Mix,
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

    /// rodio has no device in a browser, so the page plays the samples.
    #[cfg(target_arch = "wasm32")]
    pub fn play(mix: Mix) -> Option<Speaker> {
        Some(Speaker { mix })
    }

    /// Call it every frame. A browser has no thread to mix on, so it is done here.
    pub fn top_up(&mut self) {
        #[cfg(target_arch = "wasm32")]
        if let Some(wanted) = crate::page::ask::<usize>("samplesWanted", ()) {
            let mut bytes = Vec::with_capacity(8 * wanted);
            self.mix.by_ref().take(2 * wanted).for_each(|value| bytes.extend(value.to_le_bytes()));
            crate::page::send("play", (), &bytes);
        }
    }
}
