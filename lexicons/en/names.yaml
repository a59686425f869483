# Common names that WordNet lacks. A capital shows a name anyway; these are known in small letters too.
version: 1

stems:
  # Given names
  noun PROPER:
    [Abby, Abigail, Adrian, Aidan, Aisha, Alex, Alexandra, Alexis, Alicia, Alison, Allison, Alyssa, Amanda, Amy,
     Ana, Andrea, Andy, Angela, Angie, Anita, Ann, Anna, Annie, Ashley, Barbara, Barry, Becky, Ben, Beth, Betty,
     Beverly, Bobby, Bonnie, Brad, Brandon, Brenda, Brendan, Brett, Brian, Brittany, Bruce, Bryan, Caitlin, Caleb,
     Carla, Carlos, Carmen, Carolyn, Carrie, Casey, Cathy, Charlie, Chelsea, Cheryl, Chloe, Chris, Christina,
     Christine, Cindy, Claire, Claudia, Cody, Colin, Connie, Connor, Courtney, Craig, Cynthia, Dan, Dana, Danielle,
     Danny, Darren, Dave, Debbie, Deborah, Debra, Denise, Dennis, Derek, Diane, Diego, Donna, Doug, Dustin, Eddie,
     Elaine, Elena, Ellen, Emily, Emma, Eric, Erica, Erin, Ethan, Fatima, Fiona, Fred, Gary, Gavin, Gina, Greg,
     Hannah, Heather, Heidi, Ian, Irene, Isabel, Jackie, Jake, Jamie, Janet, Janice, Jared, Jason, Jeff, Jen,
     Jennifer, Jenny, Jeremy, Jerry, Jess, Jessica, Jill, Jim, Joanne, Joe, Joel, Jon, Jonathan, Jose, Josh, Juan,
     Judy, Julia, Julie, Justin, Karen, Kate, Kathleen, Kathy, Katie, Kay, Keith, Kelly, Ken, Kenny, Kevin, Kim,
     Kimberly, Kristen, Kristin, Kyle, Larry, Laura, Lauren, Leslie, Liam, Linda, Lisa, Liz, Lori, Lucy, Luis, Lynn,
     Maggie, Maria, Matt, Megan, Melanie, Melissa, Michelle, Mike, Mohammed, Molly, Monica, Nancy, Natalie, Nathan,
     Neil, Nick, Nicole, Olivia, Omar, Pam, Pamela, Patricia, Paula, Pete, Phil, Priya, Rachel, Rahul, Rebecca,
     Rick, Ricky, Rita, Rob, Ron, Ryan, Sam, Samantha, Sandra, Sara, Scott, Sean, Shannon, Sharon, Shawn, Sheila,
     Sophia, Sophie, Stacy, Stephanie, Steve, Susan, Suzanne, Tammy, Tara, Ted, Teresa, Terry, Tim, Tina, Todd, Tom,
     Tommy, Tony, Tracy, Travis, Trevor, Tyler, Valerie, Vanessa, Vicki, Vince, Wayne, Wendy, Zach, Zoe]

  # Firms and products
  singular PROPER:
    [Adidas, Adobe, Airbnb, Airbus, Audi, BBC, BMW, Boeing, CNN, Chevy, Costco, Craigslist, Dell, Disney, Exxon,
     Facebook, FedEx, Firefox, Gmail, Honda, Hotmail, Huawei, Hyundai, IBM, Ikea, Instagram, Intel, Lexus, LinkedIn,
     Mazda, Mercedes, Microsoft, Motorola, Myspace, Netflix, Nike, Nikon, Nintendo, Nissan, Nokia, PayPal, Pepsi,
     Pfizer, Photoshop, PlayStation, Reddit, Reuters, Samsung, Skype, Sony, Spotify, Starbucks, Subaru, TikTok,
     Toshiba, Toyota, Uber, Verizon, Volkswagen, Volvo, Walmart, WhatsApp, Wikipedia, Xbox, YouTube, eBay, iPad,
     iPhone, iPod, iTunes]
