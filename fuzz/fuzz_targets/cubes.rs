#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gamecert_fuzz::cubes::judge(data));
