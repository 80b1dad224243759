//! The speeds at which a round can be watched, as multiples of real time.

const SPEEDS: [u32; 6] = [1, 2, 5, 10, 30, 100];

pub fn faster(speed: u32) -> u32 {
    SPEEDS.into_iter().find(|&next| next > speed).unwrap_or(speed)
}

pub fn slower(speed: u32) -> u32 {
    SPEEDS.into_iter().rfind(|&next| next < speed).unwrap_or(speed)
}
