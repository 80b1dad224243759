//! A link as the modules of a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// The width in modules, and an SVG path of the dark ones. `None` for a link that is too long.
///
/// A screen gets no stains, so the least error correction will do, and gives the largest modules.
pub fn qr_path(link: &str) -> Option<(usize, String)> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let width = code.width();
    let dark =
        code.into_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark);
    Some((
        width,
        dark.map(|(index, _)| format!("M{} {}h1v1h-1z", index % width, index / width)).collect(),
    ))
}
