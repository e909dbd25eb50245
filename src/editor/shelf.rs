//! Stored work: a line with the format's version, then one link a line, the latest first.

const HEADER: &str = "lamplighter 1";
const MAX_LINKS: usize = 12;
/// Browsers give a site about five million characters.
const MAX_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    pub links: Vec<String>,
}

impl Shelf {
    /// `None` if a newer version wrote it, in which case it must be left alone.
    pub fn read(stored: &str) -> Option<Self> {
        let mut lines = stored.lines();
        match lines.next() {
            Some(HEADER) => {
                let links = lines
                    .filter(|line| line.starts_with("#/") && line.len() <= MAX_BYTES)
                    .take(MAX_LINKS);
                Some(Self { links: links.map(str::to_owned).collect() })
            }
            Some(header) if header.starts_with("lamplighter ") => None,
            _ => Some(Self::default()),
        }
    }

    pub fn write(&self) -> String {
        self.links.iter().fold(HEADER.to_owned(), |stored, link| stored + "\n" + link)
    }

    /// Puts `link` first, in place of the `earlier` state of the same work.
    pub fn put(&mut self, link: &str, earlier: Option<&str>) {
        if link.len() > MAX_BYTES {
            return;
        }
        self.links.retain(|known| known != link && Some(known.as_str()) != earlier);
        self.links.insert(0, link.to_owned());
        while self.links.len() > MAX_LINKS
            || self.links.iter().map(String::len).sum::<usize>() > MAX_BYTES
        {
            self.links.pop();
        }
    }
}
