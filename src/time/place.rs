/// Where in the source a wait was made, for the workbench. It is empty without the `bots` feature.
#[derive(Clone, Copy)]
pub(super) struct Place(#[cfg(feature = "bots")] pub &'static std::panic::Location<'static>);

impl Place {
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn of_caller() -> Self {
        Self(
            #[cfg(feature = "bots")]
            std::panic::Location::caller(),
        )
    }
}
